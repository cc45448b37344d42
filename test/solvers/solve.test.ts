import { expect } from 'chai';
import { applyMove, deal, defineVariant, toLayout, type Position } from '../../src/engine.js';
import { dailySeed } from '../../src/games/by-name.js';
import { solve } from '../../src/solver.js';
import { arrange } from '../support/arrange.js';
import { GAMES, playAtRandom } from '../support/random-play.js';
import { wins } from './run.js';

const UNTIMED = { timeLimitMs: Infinity };
const UNKNOWN = { verdict: 'unknown', moves: [] };

async function errorOf(position: unknown, options?: unknown): Promise<string> {
  return solve(position as Position, options as object).then(
    () => 'no error',
    (error: Error) => error.message,
  );
}

describe('solve', () => {
  for (const game of GAMES) {
    it(`wins a deal of ${game}, and the position halfway along its line`, async () => {
      const start = deal(game, dailySeed(game, '2027-01-01'));
      const { verdict, moves } = await solve(start, UNTIMED);
      expect(verdict).to.equal('winnable');
      expect(wins(start, moves)).to.equal(true);

      const halfway = moves.slice(0, moves.length >> 1).reduce(applyMove, start);
      expect(wins(halfway, (await solve(halfway, UNTIMED)).moves)).to.equal(true);
    });
  }

  it('wins after aimless play that used a redeal', async () => {
    const position = playAtRandom(deal('klondike', 2), 200, 1).positions.at(-1)!;
    expect(position.redealsUsed).to.be.above(0);
    expect(wins(position, (await solve(position, UNTIMED)).moves)).to.equal(true);
  });

  it('wins the largest game that a host can define', async () => {
    defineVariant('widest', {
      name: 'Widest',
      decks: 2,
      baseRank: 'K',
      foundations: 'empty',
      columns: Array(13).fill(4),
      faceUp: 'last',
      build: 'any-suit',
      runsMove: true,
      emptyColumn: 'any',
      turn: 2,
      redeals: 1000,
    });
    const position = deal('widest', 1);
    expect(wins(position, (await solve(position, UNTIMED)).moves)).to.equal(true);
  });

  it('calls a finished game winnable, with no moves', async () => {
    for (const game of GAMES) {
      const solution = await solve(arrange(game, { rest: 'home' }), UNTIMED);
      expect(solution, game).to.deep.equal({ verdict: 'winnable', moves: [] });
    }
  });

  it('calls a dead end unwinnable, with no moves', async () => {
    const columns = ['2C', '2D', '2H', '2S', '4C', '4D', '4H'];
    const position = arrange('klondike', { columns, rest: 'hidden' });
    expect(await solve(position, UNTIMED)).to.deep.equal({ verdict: 'unwinnable', moves: [] });
  });

  it('gives the same line every time, even while other searches run', async () => {
    const position = deal('chinaman', 3);
    const alone = await solve(position, UNTIMED);
    const together = await Promise.all([solve(position, UNTIMED), solve(deal('klondike', 2))]);
    expect(alone.verdict).to.equal('winnable');
    expect(together[0]).to.deep.equal(alone);
  });

  it('says unknown when its time is up', async () => {
    expect(await solve(deal('klondike', 2), { timeLimitMs: 0 })).to.deep.equal(UNKNOWN);
  });

  it('says unknown when it is aborted, before or after the call', async () => {
    const position = deal('klondike', 2);
    expect(await solve(position, { signal: AbortSignal.abort() })).to.deep.equal(UNKNOWN);

    const controller = new AbortController();
    const solving = solve(position, { signal: controller.signal });
    controller.abort();
    expect(await solving).to.deep.equal(UNKNOWN);
  });

  it('rejects bad arguments, naming the cause', async () => {
    const position = deal('klondike', 2);
    expect(await errorOf(toLayout(position))).to.contain('a Position from deal or fromLayout');
    expect(await errorOf(undefined)).to.contain('not undefined');
    expect(await errorOf(position, 1000)).to.equal('Options must be an object, not 1000.');
    for (const timeLimitMs of [-1, NaN, '5', null]) {
      expect(await errorOf(position, { timeLimitMs })).to.contain('timeLimitMs must be a number');
    }
    const signal = new AbortController();
    expect(await errorOf(position, { signal })).to.contain('signal must be an AbortSignal');
  });
});
