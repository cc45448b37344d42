import { expect } from '@open-wc/testing';
import { applyMove, deal, isWon, toLayout } from '../../src/engine.js';
import { Adviser } from '../../src/game/adviser.js';
import { guessMove } from '../../src/game/progress.js';
import { solve } from '../../src/solver.js';
import { arrange, move, type Sketch } from '../support/arrange.js';
import { loadDeals } from '../support/deals.js';
import { GAMES } from '../support/random-play.js';
import { MemoryStorage } from './memory-storage.js';
import { DEAD_END, runToEnd } from './positions.js';
import { Table, THREE_KINGS } from './table.js';

function advised(table = new Table()) {
  return { table, adviser: new Adviser(table.session, () => {}) };
}

async function followHints({ table, adviser }: ReturnType<typeof advised>) {
  const seen = new Set<string>();
  while (!isWon(table.game.position)) {
    const position = JSON.stringify(table.layout);
    expect(seen.has(position), 'a position came round again').to.equal(false);
    seen.add(position);
    const hint = await adviser.ask();
    expect(hint.verdict).to.equal('winnable');
    expect(table.session.move(hint.move!, 'player')).to.equal(true);
  }
}

describe('following hints', () => {
  for (const name of ['threes-company', 'thumb-and-pouch']) {
    it(`wins ${name} with no loop, and each hint is counted`, async () => {
      const deals = (await loadDeals(name)).filter(({ moves }) => moves.length).slice(0, 3);
      for (const { layout } of deals) {
        const { table, adviser } = advised();
        table.dealer.load(layout);
        await followHints({ table, adviser });
        expect(table.heard('win')[0]).to.include({
          hintCount: table.game.moveCount,
          assisted: false,
        });
      }
    });
  }

  it('still wins after the player leaves the line', async () => {
    const { table, adviser } = advised(new Table().arrange('klondike', THREE_KINGS));
    const { move: hinted } = await adviser.ask();
    table.session.move({ ...hinted!, to: 'tableau-6' }, 'player');
    await followHints({ table, adviser });
  });
});

describe('a hint', () => {
  it('changes nothing on the table, and stores nothing before the first move', async () => {
    const storage = new MemoryStorage();
    const { table, adviser } = advised(new Table({ storage }).arrange('klondike', THREE_KINGS));
    await adviser.ask();
    expect([table.game.moveCount, storage.length]).to.eql([0, 0]);
  });

  it('asked for twice at once is one hint', async () => {
    const { table, adviser } = advised(new Table().arrange('klondike', THREE_KINGS));
    const [first, second] = await Promise.all([adviser.ask(), adviser.ask()]);
    expect([first, table.game.hintCount]).to.eql([second, 1]);
  });

  it('has no move once the game is won', async () => {
    const { adviser } = advised(new Table().arrange('klondike', THREE_KINGS).win());
    expect(await adviser.ask()).to.eql({ verdict: 'winnable', move: null });
  });

  const interruptions = {
    'the position changes': (table: Table) => table.turn(),
    'the element leaves the page': (table: Table) => table.session.setActive(false),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`is dropped when ${name}`, async () => {
      const { table, adviser } = advised();
      const answer = adviser.ask();
      expect(adviser.thinking).to.equal(true);
      interrupt(table);
      expect(await answer).to.eql({ verdict: 'unknown', move: null });
      expect([adviser.thinking, adviser.advice, table.game.hintCount]).to.eql([
        false,
        undefined,
        0,
      ]);
    });
  }
});

describe('a lost game', () => {
  it('is called lost, with no move, though a card could go to and fro', async () => {
    const columns = ['9C', 'KC', 'KD', 'KH', 'KS', '2C 7H 6S', '2D 7D'];
    const table = new Table().arrange('thumb-and-pouch', { columns, rest: 'hidden' });
    const { adviser } = advised(table.play('t5>t6'));
    expect(await adviser.ask()).to.eql({ verdict: 'unwinnable', move: null });
    expect(adviser.advice!.wayBack, 'the deal never could be won').to.eql({ certain: true });
  });

  it('has a way back to the last position that could be won', async () => {
    const { layout, moves } = (await loadDeals('threes-company')).find(
      ({ moves }) => moves.length,
    )!;
    const { table, adviser } = advised();
    table.dealer.load(layout);
    for (const next of moves.slice(0, 10)) table.session.move(next, 'player');
    table.turn(table.layout.stock.length);
    expect(adviser.advice, 'nothing is volunteered').to.equal(undefined);

    expect((await adviser.ask()).verdict).to.equal('unwinnable');
    const { moveCount, certain } = adviser.advice!.wayBack!;
    expect(moveCount).to.be.at.least(10);
    const next = await solve(table.game.positions[moveCount! + 1], { timeLimitMs: 30_000 });
    if (certain) expect(next.verdict).to.equal('unwinnable');

    table.session.undo(moveCount);
    expect(table.game.moveCount).to.equal(moveCount);
    await followHints({ table, adviser });
  });
});

describe('a guess', () => {
  const guessAt = (sketch: Sketch) => runToEnd(guessMove(arrange('klondike', sketch), []));

  it('uncovers a card sooner than turn the stock', () => {
    expect(guessAt({ columns: ['9D', '2C | 6S', '7H'] })).to.eql(move('t1>t2'));
  });

  it('turns the stock when the table offers nothing', () => {
    expect(guessAt({ columns: ['9D', '7D 6S', '7H'] })).to.eql(move('s>w'));
  });

  it('is withheld at a dead end', () => {
    expect(guessAt({ ...DEAD_END, waste: '3D' })).to.equal(undefined);
  });

  for (const variant of GAMES) {
    it(`followed again and again in ${variant}, never goes in a circle`, () => {
      for (const seed of [1, 2, 9]) {
        const positions = [deal(variant, seed)];
        const seen = new Set<string>();
        while (!isWon(positions.at(-1)!)) {
          const position = positions.at(-1)!;
          const key = JSON.stringify({ ...toLayout(position), redealsUsed: !position.redealsUsed });
          expect(seen.has(key), `seed ${seed}, move ${positions.length}`).to.equal(false);
          seen.add(key);
          const guess = runToEnd(guessMove(position, positions.slice(-13, -1)));
          if (!guess) break;
          positions.push(applyMove(position, guess));
        }
        expect(positions.length).to.be.above(8);
      }
    });
  }
});
