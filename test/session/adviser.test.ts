import { expect } from 'chai';
import { applyMove, defineVariant, isWon } from '../../src/engine.js';
import type { TurningPoint } from '../../src/session/advice/advice.js';
import { solve } from '../../src/solver.js';
import { move, type Sketch } from '../support/arrange.js';
import { rulesFor } from '../support/rules.js';
import { loadDeals } from '../support/deals.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { scaled } from '../support/scale.js';
import { useStoppedClock } from '../support/stopped-clock.js';
import { Visit, THREE_KINGS } from '../support/visit.js';

async function followHints(visit: Visit) {
  const seen = new Set<string>();
  expect(isWon(visit.game.position), 'there is nothing to follow').to.equal(false);
  while (!isWon(visit.game.position)) {
    const position = JSON.stringify(visit.layout);
    expect(seen.has(position), 'a position came round again').to.equal(false);
    seen.add(position);
    const hint = await visit.hint();
    expect(hint.verdict).to.equal('winnable');
    expect(visit.move(hint.move!)).to.equal(true);
  }
}

describe('following hints', () => {
  useStoppedClock();

  for (const name of ['threes-company', 'thumb-and-pouch']) {
    it(`wins ${name} with no loop, and each hint is counted`, async () => {
      const deals = (await loadDeals(name)).filter(({ moves }) => moves.length).slice(0, scaled(3));
      expect(deals).not.to.eql([]);
      for (const { layout } of deals) {
        const visit = new Visit();
        visit.load(layout);
        await followHints(visit);
        expect(visit.heard('win')[0]).to.include({
          hintCount: visit.game.moveCount,
          assisted: false,
        });
      }
    });
  }

  it('still wins after the player leaves the line', async () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS);
    const { move: hinted } = await visit.hint();
    visit.move({ ...hinted!, to: 'tableau-6' });
    await followHints(visit);
  });
});

describe('a hint', () => {
  it('changes nothing on the table, and stores nothing before the first move', async () => {
    const storage = new MemoryStorage();
    const visit = new Visit({ storage }).arrange('klondike', THREE_KINGS);
    await visit.hint();
    expect([visit.game.moveCount, storage.keys().length]).to.eql([0, 0]);
  });

  it('asked for twice at once is one hint', async () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS);
    const [first, second] = await Promise.all([visit.hint(), visit.hint()]);
    expect([first, visit.game.hintCount]).to.eql([second, 1]);
  });

  it('has no move once the game is won', async () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).win();
    expect(await visit.hint()).to.eql({ verdict: 'winnable', move: null });
  });

  const interruptions = {
    'the position changes': (visit: Visit) => visit.turn(),
    'the element leaves the page': (visit: Visit) => visit.setAway(true),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is dropped when ${name}`, async () => {
      const visit = new Visit();
      const answer = visit.hint();
      expect(visit.snapshot.thinking).to.equal(true);
      interrupt(visit);
      expect(await answer).to.eql({ verdict: 'unknown', move: null });
      expect([visit.snapshot.thinking, visit.snapshot.advice, visit.game.hintCount]).to.eql([
        false,
        undefined,
        0,
      ]);
    });
  }
});

describe('a lost game', () => {
  useStoppedClock();

  it('is called lost, with no move, though a card could go to and fro', async () => {
    const columns = ['9C', 'KC', 'KD', 'KH', 'KS', '2C 7H 6S', '2D 7D'];
    const visit = new Visit().arrange('thumb-and-pouch', { columns, rest: 'hidden' });
    visit.play('t5>t6');
    expect(await visit.hint()).to.eql({ verdict: 'unwinnable', move: null });
    expect(visit.snapshot.advice, 'the deal never could be won').to.eql({
      kind: 'lost',
      certain: true,
    });
  });

  it('has a way back to the last position that could be won', async () => {
    const { layout, moves } = (await loadDeals('threes-company')).find(
      ({ moves }) => moves.length,
    )!;
    const visit = new Visit();
    visit.load(layout);
    for (const next of moves.slice(0, 10)) visit.move(next);
    visit.turn(visit.layout.stock.length);
    expect(visit.snapshot.advice, 'nothing is volunteered').to.equal(undefined);

    expect((await visit.hint()).verdict).to.equal('unwinnable');
    const { moveCount, certain } = visit.snapshot.advice as TurningPoint;
    expect(moveCount).to.be.at.least(10);
    const next = await solve(visit.game.positions[moveCount! + 1], { timeLimitMs: Infinity });
    expect([certain, next.verdict]).to.eql([true, 'unwinnable']);

    visit.undo(moveCount);
    expect(visit.game.moveCount).to.equal(moveCount);
    await followHints(visit);
  });
});

describe('a look back', () => {
  useStoppedClock();

  async function lookBackAt(visit: Visit) {
    await visit.send({ type: 'look-back' }).until(({ advice }) => advice);
    return visit.snapshot.advice as TurningPoint & { fairPlayerAgrees: boolean };
  }

  it('names the losing move and one that keeps the win', async () => {
    const { layout, moves } = (await loadDeals('threes-company')).find(
      (deal) => deal.moves.length,
    )!;
    const visit = new Visit().load(layout);
    for (const next of moves.slice(0, 10)) visit.move(next);
    visit.turn(visit.layout.stock.length);

    const { moveCount, better, certain } = await lookBackAt(visit);
    const { positions } = visit.game;
    const verdictOf = async (position: (typeof positions)[0]) =>
      (await solve(position, { timeLimitMs: Infinity })).verdict;
    expect(await verdictOf(applyMove(positions[moveCount!], better!))).to.equal('winnable');
    expect([certain, await verdictOf(positions[moveCount! + 1])]).to.eql([true, 'unwinnable']);
    expect(better).not.to.eql(visit.game.moves[moveCount!]);
  });

  it('tells a mistake, such as burying a card that could have gone home', async () => {
    const cramped = {
      columns: [1],
      build: 'other-color',
      emptyColumn: 'highest',
      name: 'No room',
    } as const;
    defineVariant('no-room', { ...rulesFor('forty-thieves'), decks: 1, ...cramped });
    const sketch: Sketch = { columns: ['KH'], stock: 'KS QS JS TS', rest: 'home' };
    const visit = new Visit().arrange('no-room', sketch).turn(4);
    expect(await lookBackAt(visit)).to.deep.include({
      moveCount: 1,
      better: move('w>f3'),
      certain: true,
      fairPlayerAgrees: false,
    });
  });
});

describe('with fair hints', () => {
  it('the hint is the fair player’s, and following it wins', async () => {
    const visit = new Visit({ variant: 'thumb-and-pouch', seed: 'fair', fairOnly: true });
    for (let hint = await visit.hint(); hint.move; hint = await visit.hint()) {
      expect([hint.verdict, visit.move(hint.move)]).to.eql(['unknown', true]);
      expect(visit.game.moveCount).to.be.below(400);
    }
    expect(isWon(visit.game.position)).to.equal(true);
  });

  it('nothing looks at hidden cards, whatever the player chooses', async () => {
    const visit = new Visit().arrange('klondike', { stock: 'KS QS', rest: 'home' });
    await visit.hint();
    expect(visit.snapshot.canFinish).to.equal(true);
    visit.ask({ fairOnly: true }).send({ type: 'prefer', choices: { fairHints: false } });
    for (const type of ['show-me', 'finish', 'look-back'] as const) {
      expect(visit.session.dispatch({ type }), type).to.equal(false);
    }
    expect([visit.snapshot.advice, visit.turn(2).snapshot.canFinish]).to.eql([undefined, true]);
  });
});

describe('the odds', () => {
  it('are given on request, and count as help', async () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).send({ type: 'odds' });
    await visit.until(({ advice }) => advice);
    expect([visit.snapshot.advice, visit.game.hintCount]).to.eql([
      { kind: 'odds', wins: 1, games: 1, isExact: true },
      1,
    ]);
  });
});
