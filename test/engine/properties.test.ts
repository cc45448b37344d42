import { expect } from 'chai';
import {
  applyMove,
  deal,
  fromLayout,
  isWon,
  legalMoves,
  replay,
  toLayout,
  type Move,
  type Position,
} from '../../src/engine.js';
import { cardsIn } from '../support/arrange.js';
import { loadDeals } from '../support/deals.js';
import { GAMES, playAtRandom } from '../support/random-play.js';
import { sampleOf } from '../support/scale.js';

/** Every move that applyMove takes, found by trying each pair of piles with each count. */
function acceptedMoves(position: Position) {
  const accepted: Move[] = [];
  for (const { id: from, pieces } of position.piles) {
    for (const { id: to } of position.piles) {
      const counts = new Set([0, 1, 2, 3, pieces.length, pieces.length + 1]);
      if (from.startsWith('tableau')) pieces.forEach((_, index) => counts.add(index));
      for (const count of counts) {
        try {
          applyMove(position, { from, to, count });
          accepted.push({ from, to, count });
        } catch (error) {
          if (!(error as Error).message.startsWith('Illegal move: ')) throw error;
        }
      }
    }
  }
  return accepted;
}

for (const variant of GAMES) {
  describe(`random play of ${variant}`, () => {
    const games = [1, 2, 3, 4, 5].map((seed) => ({
      seed: String(seed),
      ...playAtRandom(deal(variant, seed), 200, seed),
    }));

    it('never loses or doubles a card', () => {
      const pack = (position: Position) => cardsIn(toLayout(position)).sort().join();
      for (const { positions } of games) expect(new Set(positions.map(pack)).size).to.equal(1);
    });

    it('finds that legalMoves lists exactly what applyMove takes', () => {
      const sample = games.flatMap(({ positions }) => positions.filter((_, at) => at % 50 === 25));
      expect(sample).not.to.eql([]);
      for (const position of sampleOf(sample)) {
        expect(legalMoves(position)).to.have.deep.members(acceptedMoves(position));
      }
    });

    it('replays each record to its position, after a trip through JSON', () => {
      for (const { seed, moves, positions } of games) {
        const record = JSON.stringify({ version: 1, variant, seed, moves, elapsedMs: 0 });
        expect(toLayout(replay(JSON.parse(record)))).to.eql(toLayout(positions.at(-1)!));
      }
    });

    it('reads each layout back as a position with the same moves', () => {
      for (const position of games[0].positions) {
        const copy = fromLayout(toLayout(position));
        expect(toLayout(copy)).to.eql(toLayout(position));
        expect(legalMoves(copy)).to.eql(legalMoves(position));
      }
    });

    it('leaves earlier positions as they were', () => {
      for (const { seed, positions } of games) {
        expect(toLayout(positions[0])).to.eql(toLayout(deal(variant, seed)));
      }
    });
  });
}

describe('winning lines found by another program', () => {
  for (const name of ['threes-company', 'thumb-and-pouch', 'thumb-and-pouch-hard']) {
    it(`win in ${name}, on their last move`, async () => {
      const won = (await loadDeals(name)).filter(({ moves }) => moves.length).slice(0, 14);
      expect(won).to.have.length(14);
      for (const { layout, moves } of won) {
        const almost = moves.slice(0, -1).reduce(applyMove, fromLayout(layout));
        expect(isWon(almost)).to.equal(false);
        expect(isWon(applyMove(almost, moves.at(-1)!))).to.equal(true);
      }
    });
  }
});
