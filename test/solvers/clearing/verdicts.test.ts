import { expect } from 'chai';
import { applyMove, deal, isWon, type Move, type Position } from '../../../src/engine.js';
import { legalMoves, usesStock } from '../../../src/engine/moves.js';
import { Position as RawPosition, positionKey } from '../../../src/engine/position.js';
import { requireRuleset } from '../../../src/games/catalog.js';
import { listedSeeds } from '../../../src/games/seed-lists.js';
import { decide } from '../../../src/solvers/decide.js';
import { golfSolver } from '../../../src/solvers/golf/index.js';
import { pyramidSolver } from '../../../src/solvers/pyramid/index.js';
import { arrange, move } from '../../support/arrange.js';
import { playAtRandom, SHORT_GAMES } from '../../support/random-play.js';
import { scaled } from '../../support/scale.js';
import { finish, positionsAlong, wins } from '../run.js';
import { clearingEndgame } from './positions.js';

/** Tries every sequence of the engine's legal moves. Cards that are out of play are not compared. */
function canBeWon(position: Position, met = new Set<string>()): boolean {
  const piles = position.piles.flatMap((pile) => {
    if (pile.kind === 'foundation') return [];
    const isSpent = pile.kind === 'waste' && !position.ruleset.redeals;
    return isSpent ? { ...pile, pieces: pile.pieces.slice(-1) } : pile;
  });
  if (met.size === met.add(positionKey({ ...position, piles })).size) return false;
  return (
    isWon(position) || legalMoves(position).some((next) => canBeWon(applyMove(position, next), met))
  );
}

/** Fails on a wrong or missing verdict, and unless both verdicts come up. */
function checkAgainstBruteForce(positions: Position[]) {
  const verdicts = positions.map((position, index) => {
    const { verdict, moves } = finish(decide(position));
    const isRight = verdict === 'winnable' ? wins(position, moves) : !canBeWon(position);
    expect(isRight, `position ${index} is called ${verdict}`).to.equal(true);
    return verdict;
  });
  expect(new Set(verdicts)).to.deep.equal(new Set(['winnable', 'unwinnable']));
}

function winsOf(game: string, count: number): [Position, Move[]][] {
  return listedSeeds(requireRuleset(game))
    .slice(0, count)
    .map((seed) => [deal(game, seed), finish(decide(deal(game, seed))).moves]);
}

for (const game of SHORT_GAMES) {
  describe(`the solver of ${game}`, () => {
    it('agrees with brute force on small layouts', () => {
      checkAgainstBruteForce(
        Array.from({ length: scaled(600) }, (_, seed) => clearingEndgame(game, seed)),
      );
    });

    it('agrees with brute force after most of a win and a few random moves', () => {
      checkAgainstBruteForce(
        winsOf(game, scaled(300)).map(([start, moves], seed) => {
          const late = moves.slice(0, -16).reduce(applyMove, start);
          return playAtRandom(late, 1 + (seed % 8), seed).positions.at(-1)!;
        }),
      );
    });

    it('finds a win from every position of a winning line', () => {
      for (const [start, moves] of winsOf(game, scaled(20))) {
        for (const position of positionsAlong(start, moves)) {
          expect(wins(position, finish(decide(position)).moves)).to.equal(true);
        }
      }
    });

    it('takes a free King at once, and never turns the stock when its next play could be made', () => {
      for (const [start, moves] of winsOf(game, scaled(100))) {
        const positions = positionsAlong(start, moves);
        const shown = (at: number, { from, with: other }: Move) =>
          positions[at].piles
            .filter(({ id }) => id === from || id === other)
            .map(({ pieces }) => pieces.at(-1)!.card)
            .sort()
            .join();
        moves.forEach((made, at) => {
          expect(made).to.deep.equal(start.ruleset.safeMove(positions[at]) ?? made);
          if (!usesStock(made) || usesStock(moves[at + 1])) return;
          const plays = legalMoves(positions[at]).filter((each) => !usesStock(each));
          expect(plays.map((each) => shown(at, each))).not.to.include(shown(at + 1, moves[at + 1]));
        });
      }
    });

    it('leaves a copy of the ruleset to the plain search', () => {
      const position = deal(game, 1);
      const copy = new RawPosition({ ...position, ruleset: { ...position.ruleset } });
      const solver = game === 'pyramid' ? pyramidSolver : golfSolver;
      expect([position, copy].map(solver.isSoundFor)).to.deep.equal([true, false]);
    });
  });
}

describe('layouts that no deal leads to', () => {
  it('include a pyramid with all the other cards in its stock', () => {
    const position = arrange('pyramid', { columns: ['6S', '2C', '4D'] });
    expect(wins(position, finish(decide(position)).moves)).to.equal(true);
  });

  it('include a pyramid of Kings alone', () => {
    const position = arrange('pyramid', { columns: ['KS', 'KH'], stock: '2C' });
    expect(finish(decide(position)).moves).to.deep.equal([move('t1>f0'), move('t0>f0')]);
  });

  it('join King and Ace in TriPeaks, but not in Golf', () => {
    const verdicts = ['tripeaks', 'golf'].map(
      (game) =>
        finish(decide(arrange(game, { columns: ['AS'], waste: 'KH', rest: 'waste' }))).verdict,
    );
    expect(verdicts).to.deep.equal(['winnable', 'unwinnable']);
  });
});
