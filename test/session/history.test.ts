import { expect } from 'chai';
import { deal, replay, toLayout } from '../../src/engine.js';
import { layoutOf, move } from '../support/arrange.js';
import { ALL_GAMES, playAtRandom } from '../support/random-play.js';
import { Visit, THREE_KINGS } from '../support/visit.js';

describe('history', () => {
  for (const variant of ALL_GAMES) {
    it(`undoes and redoes every move of ${variant}`, () => {
      const { positions, moves } = playAtRandom(deal(variant, 'history'), 60, 1);
      const visit = new Visit({ variant, seed: 'history' });
      for (const next of moves) visit.move(next);

      const back = [visit.layout];
      while (visit.undo()) back.push(visit.layout);
      const forth = [visit.layout];
      while (visit.redo()) forth.push(visit.layout);

      expect(forth).to.eql(positions.map(toLayout));
      expect(back.reverse()).to.eql(forth);
    });
  }

  it('does nothing, and says so, when there is nothing to do', () => {
    const visit = new Visit();
    expect([visit.undo(), visit.redo()]).to.eql([false, false]);
    expect(visit.move(move('w>t0'), 'script')).to.equal(false);
    expect(visit.move(null as never, 'script')).to.equal(false);
    expect(visit.names).to.eql(['deal']);
  });

  it('forgets undone moves once another is made', () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).play('t0>f0');
    visit.undo();
    visit.move(move('t1>f1'));
    expect(visit.redo()).to.equal(false);
  });

  it('goes back to a given move as one undo', () => {
    const visit = new Visit().turn(5);
    visit.undo(2);
    expect([visit.game.moveCount, visit.game.undoCount]).to.eql([2, 1]);
  });

  it('keeps its own copy of each move', () => {
    const visit = new Visit();
    const given = { ...move('s>w'), note: 'extra' };
    visit.move(given, 'script');
    given.count = 9;
    visit.record.moves[0].count = 9;
    expect(visit.record.moves).to.eql([move('s>w')]);
  });

  it('refuses a move that would make the record too long to load', () => {
    const pass = [...Array(24).fill(move('s>w')), move('w>s:24')];
    const visit = new Visit({ seed: '1' });
    visit.load({ ...visit.record, moves: Array(800).fill(pass).flat() });
    expect(visit.move(move('s>w'))).to.equal(false);
    expect(visit.undo()).to.equal(true);
  });
});

describe('a record', () => {
  it('carries a game, with its redo history, to another table', () => {
    const first = new Visit().turn(3);
    first.nowMs += 700;
    first.undo();
    const record = JSON.parse(JSON.stringify(first.record));
    expect(toLayout(replay(record))).to.eql(first.layout);

    const second = new Visit({ variant: 'deuces' });
    second.load(record);
    expect(second.record).to.eql(record);
    expect(second.redo()).to.equal(true);
  });

  it('is also taken from JSON text, and from the whole detail of a win', () => {
    const [win] = new Visit().arrange('klondike', THREE_KINGS).win().heard('win');
    for (const input of [win, `\ufeff ${JSON.stringify(win)}\r\n`, JSON.stringify(win.record)]) {
      expect(new Visit().load(input).record).to.eql(win.record);
    }
  });

  it('is refused before any work when a field is far too long', () => {
    const record = { ...new Visit().record, variant: 'x'.repeat(50_000_000) };
    expect(() => new Visit().load(record)).to.throw('at most 200 characters');
    expect(() => new Visit().load(JSON.stringify(record))).to.throw('at most 8000000');
  });

  it('when bad, is refused and leaves the game as it was', () => {
    const visit = new Visit().turn(2);
    const record = visit.record;
    const layout = { ...visit.layout, waste: [] };
    for (const bad of [null, 'text', {}, layout, { ...record, moves: [move('f0>t0')] }]) {
      expect(() => visit.load(bad as never)).to.throw(Error);
    }
    expect(visit.record).to.eql(record);
    expect(visit.names).to.eql(['deal', 'move', 'move']);
  });
});

describe('restart', () => {
  it('deals the same seed again, with no history', () => {
    const visit = new Visit();
    const { layout } = visit;
    visit.turn(2).restart();
    expect(visit.layout).to.eql(layout);
    expect(visit.redo()).to.equal(false);
  });

  it('returns to the layout that a game was loaded from', () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).play('t0>f0');
    visit.restart();
    expect(visit.layout).to.eql(layoutOf('klondike', THREE_KINGS));
  });
});
