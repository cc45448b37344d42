// The method for Three's Company and games like it. docs/solver-threes-company.md has the proofs.

import { liftable, redealsLeft } from '../../engine/moves.js';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { lineFor } from './line.js';
import { findPlan } from './plan.js';

/** Whether the method holds here: one pass through the stock, and every other move reversible. */
export function fitsSuitRuns(position: Position): boolean {
  const rules = position.variant;
  return (
    rules.decks === 2 &&
    rules.build === 'same-suit' &&
    rules.runsMove &&
    rules.emptyColumn === 'any' &&
    rules.turn === 1 &&
    !redealsLeft(position) &&
    pilesOf(position, 'tableau').every((column) => liftable(rules, column) === column.pieces.length)
  );
}

/** Decides a position for which `fitsSuitRuns` holds. Left to finish, it never says `unknown`. */
export function* searchSuitRuns(position: Position): Search {
  const plan = yield* findPlan(position);
  if (!plan) return { verdict: 'unwinnable', moves: [] };
  return { verdict: 'winnable', moves: yield* lineFor(position, plan) };
}
