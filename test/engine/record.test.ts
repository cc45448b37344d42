import { expect } from 'chai';
import { applyMove, deal, replay, toLayout } from '../../src/engine.js';
import { layoutOf, move } from '../support/arrange.js';

const turn = move('s>w');
const record = { version: 1, variant: 'klondike', seed: '1', moves: [turn], elapsedMs: 0 };
const layout = layoutOf('klondike', { columns: ['AS'] });

describe('replay', () => {
  it('starts from a layout when the record has one', () => {
    const end = replay({ ...record, seed: null, layout, moves: [move('t0>f1')] });
    expect(toLayout(end).foundations[1]).to.eql(['AS']);
  });

  it('stops before the moves that were taken back', () => {
    const end = replay({ ...record, undone: [turn, turn] });
    expect(toLayout(end)).to.eql(toLayout(applyMove(deal('klondike', 1), turn)));
  });

  it('ignores fields that it does not know', () => {
    const annotated = { ...record, player: 'Ann' };
    expect(toLayout(replay(annotated))).to.eql(toLayout(replay(record)));
  });

  it('takes 20,000 moves', () => {
    const pass = [...Array(24).fill(turn), move('w>s:24')];
    const moves = Array(800).fill(pass).flat();
    expect(toLayout(replay({ ...record, moves })).redealsUsed).to.equal(800);
  });
});

describe('a bad record is refused with its cause', () => {
  const cases: [change: object, cause: string][] = [
    [{ version: undefined }, 'version is a whole number, not undefined'],
    [{ version: '1' }, 'version is a whole number, not "1"'],
    [{ version: 2 }, 'Record version 2 needs a newer solitaire-game'],
    [{ variant: 'canfield' }, 'Unknown variant "canfield"'],
    [{ seed: null }, 'A seed must be text or a number, not null'],
    [{ seed: 'x'.repeat(257) }, 'at most 256 characters'],
    [{ layout }, 'a seed or a layout, not both'],
    [{ seed: null, layout, variant: 'chinaman' }, 'The layout belongs to another variant'],
    [{ seed: null, layout: { ...layout, waste: ['AS'] } }, 'found 2 of AS'],
    [{ moves: 'd d d' }, 'moves must be a list'],
    [{ undone: {} }, 'undone must be a list'],
    [{ moves: [turn, turn, move('f0>t0')] }, 'Move 3 of the record: Illegal move: foundation-0 is'],
    [{ undone: [null] }, 'Move 2 of the record: Illegal move: a move is {from, to, count}'],
    // The moves are not even valid, so only the limit can have stopped these.
    [{ moves: Array(20_001) }, 'at most 20000 moves, not 20001'],
    [{ undone: Array(20_001) }, 'at most 20000 moves, not 20002'],
    [{ joined: [1] }, 'joined must list indexes of moves'],
    [{ elapsedMs: -1 }, 'elapsedMs cannot be -1'],
    [{ undoCount: 'many' }, 'undoCount cannot be "many"'],
    [{ hintCount: NaN }, 'hintCount cannot be NaN'],
  ];
  for (const [change, cause] of cases) {
    it(cause, () => expect(() => replay({ ...record, ...change })).to.throw(cause));
  }

  it('A record must be an object', () => {
    for (const value of [null, undefined, [], JSON.stringify(record)]) {
      expect(() => replay(value as never)).to.throw('A record must be an object');
    }
  });
});
