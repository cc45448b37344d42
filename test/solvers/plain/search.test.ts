import { expect } from 'chai';
import { dealSeed, positionFrom } from '../../../src/engine/deal.js';
import { afterMove, legalMoves } from '../../../src/engine/moves.js';
import { placesOf } from '../../../src/engine/piles.js';
import { countCards, countFaceDown, isWon, type Position } from '../../../src/engine/position.js';
import type { Ruleset } from '../../../src/engine/ruleset.js';
import { toLayout } from '../../../src/engine/layout.js';
import { BUILT_IN } from '../../../src/games/all.js';
import { freecell } from '../../../src/games/freecell.js';
import { solve } from '../../../src/solver.js';
import { decide } from '../../../src/solvers/decide.js';
import { freeCellSolver } from '../../../src/solvers/freecell/index.js';
import { golfSolver } from '../../../src/solvers/golf/index.js';
import { findMoves } from '../../../src/solvers/plain/find-moves.js';
import { pyramidSolver } from '../../../src/solvers/pyramid/index.js';
import { spiderSolver } from '../../../src/solvers/spider/index.js';
import { stockAndWasteSolver } from '../../../src/solvers/stock-and-waste/index.js';
import { suitRunsSolver } from '../../../src/solvers/suit-runs/index.js';
import { yukonSolver } from '../../../src/solvers/yukon/index.js';
import { arrange } from '../../support/arrange.js';
import { finish, isStuck, wins } from '../run.js';
import {
  bakersGame,
  cramped,
  endgameOf,
  klondike,
  threeTwoOne,
  under,
  yukon,
} from './trial-games.js';

/** Tries every sequence of legal moves, with no limit and none of the search's code. */
function canReach(start: Position, isGoal: (position: Position) => boolean): boolean {
  const met = new Set<string>();
  const waiting = [start];
  while (waiting.length) {
    const position = waiting.pop()!;
    if (isGoal(position)) return true;
    const { redealsUsed, ...cards } = toLayout(position);
    const key = JSON.stringify([cards, start.ruleset.redeals === Infinity || redealsUsed]);
    if (met.has(key)) continue;
    met.add(key);
    waiting.push(...legalMoves(position).map((move) => afterMove(position, move)));
  }
  return false;
}

/** Without cards coming back from home, brute force ends in a moment. */
function endgames(ruleset: Ruleset): Position[] {
  const small: Ruleset = {
    ...cramped(ruleset),
    liftable: (pile) => (pile.kind === 'foundation' ? 0 : ruleset.liftable(pile)),
  };
  return Array.from({ length: 60 }, (_, seed) => endgameOf(small, seed));
}

describe('which solver takes a game', () => {
  const solvers = [
    suitRunsSolver,
    stockAndWasteSolver,
    freeCellSolver,
    spiderSolver,
    golfSolver,
    pyramidSolver,
    yukonSolver,
  ];
  const isTaken = (ruleset: Ruleset) =>
    solvers.some((solver) => solver.isSoundFor(dealSeed(ruleset, 1)));

  it('is one of its own for each built-in game, and none for a copy', () => {
    for (const ruleset of BUILT_IN) {
      expect(isTaken(ruleset), ruleset.id).to.equal(true);
      expect(isTaken({ ...ruleset }), ruleset.id).to.equal(false);
      expect(isTaken(Object.create(ruleset)), ruleset.id).to.equal(false);
    }
  });

  it('cannot be misled by changing a ruleset in place', () => {
    for (const ruleset of BUILT_IN) {
      expect(() => Object.assign(ruleset, { accepts: () => true })).to.throw(TypeError);
    }
  });
});

describe('the plain search', () => {
  for (const ruleset of [yukon, bakersGame]) {
    it(`wins whole deals of ${ruleset.id}`, async () => {
      for (const seed of [0, 1]) {
        const position = dealSeed(ruleset, seed);
        const { verdict, moves } = await solve(position, { timeLimitMs: Infinity });
        expect(verdict).to.equal('winnable');
        expect(wins(position, moves)).to.equal(true);
      }
    });
  }

  for (const ruleset of [yukon, bakersGame, threeTwoOne]) {
    it(`agrees with brute force on endgames of ${ruleset.id}`, () => {
      const positions = endgames(ruleset);
      const verdicts = positions.map((position) => finish(decide(position)).verdict);
      expect(verdicts).to.eql(
        positions.map((position) => (canReach(position, isWon) ? 'winnable' : 'unwinnable')),
      );
      expect(verdicts).to.include.members(['winnable', 'unwinnable']);
    });
  }

  it('has no verdict when it runs out of room, and looks at no more than it may hold', () => {
    let estimates = 0;
    const target = { capacity: 50, isGoal: isWon, costOf: () => ++estimates };
    expect(finish(findMoves(dealSeed(bakersGame, 1), target))).to.equal(undefined);
    expect(estimates).to.equal(49);
  });
});

describe('being stuck in a game that no solver knows', () => {
  for (const ruleset of [yukon, bakersGame]) {
    it(`agrees with brute force in ${ruleset.id}`, () => {
      const positions = endgames(ruleset);
      const canProgress = (start: Position) =>
        canReach(
          start,
          (position) =>
            countCards(position, 'foundation') > countCards(start, 'foundation') ||
            countFaceDown(position) < countFaceDown(start),
        );
      const verdicts = positions.map((position) => isStuck(position));
      expect(verdicts).to.eql(positions.map((position) => !canProgress(position)));
      expect(verdicts).to.include.members([true, false]);
    });
  }

  const walls = ['9C', '9D', 'KC', 'KD', 'KH', 'KS'];

  it('does not take a card of the waste for playable just because it fits', () => {
    const position = arrange('klondike', {
      columns: [...walls, '9S'],
      waste: '8H 3D',
      rest: 'hidden',
    });
    const wasteGoesOnlyHome: Ruleset = {
      ...klondike,
      whyNotPlace: (table, from, to, count) =>
        from.kind === 'waste' && to.kind === 'tableau'
          ? { reason: 'noFit' }
          : klondike.whyNotPlace(table, from, to, count),
    };
    expect(isStuck(position)).to.equal(false);
    expect(isStuck(under(wasteGoesOnlyHome, position))).to.equal(true);
  });

  it('counts a card that turns up, even if the ruleset does not', () => {
    const position = arrange('klondike', { columns: ['8S', ...walls], rest: 'hidden' });
    expect(isStuck(under({ ...klondike, progress: () => [] }, position))).to.equal(false);
  });

  it('does not hold while a card can be turned up outside the columns', () => {
    const places = [
      ...placesOf('cell', 1),
      ...placesOf('foundation', 1),
      ...placesOf('tableau', 1),
    ];
    const ruleset = { ...freecell, places, progress: () => [], isWon: () => false };
    const position = positionFrom(ruleset, [{ down: ['KD'], up: ['8H'] }, {}, { up: ['9S'] }]);
    expect(isStuck(position)).to.equal(false);
  });
});
