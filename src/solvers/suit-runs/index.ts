// For Three's Company and games like it. docs/internals/solver-threes-company.md has the proofs.

import { redealsLeft } from '../../engine/moves.js';
import { countFaceDown, type Position } from '../../engine/position.js';
import { isStockAndWaste, rulesOf } from '../../games/stock-and-waste/ruleset.js';
import type { Search, Solver } from '../search.js';
import { limitSteps } from '../steps.js';
import { hasOnlyRuns } from '../stock-and-waste/runs.js';
import { goalsOf } from './goals.js';
import { lineFor } from './line.js';
import { findPlan } from './plan.js';
import { SuitRunsBoard } from './board.js';

/** A natural plan is only a nicety, so the search for one gets some tens of milliseconds. */
const NATURAL_PLAN_STEPS = 8000;

/** Whether the method holds here: one pass through the stock, and every column a same-suit run. */
export function fitsSuitRuns(position: Position): boolean {
  if (!isStockAndWaste(position.ruleset)) return false;
  const rules = rulesOf(position);
  return (
    rules.decks === 2 &&
    rules.build === 'same-suit' &&
    rules.emptyColumn === 'any' &&
    rules.turn === 1 &&
    !redealsLeft(position) &&
    !countFaceDown(position) &&
    hasOnlyRuns(position)
  );
}

/** Decides a position for which `fitsSuitRuns` holds. Left to finish, it never says `unknown`. */
export function* searchSuitRuns(position: Position): Search {
  const board = new SuitRunsBoard(position);
  const plan = yield* findPlan(board, 'any');
  if (!plan) return { verdict: 'unwinnable', moves: [] };
  const naturalPlan = yield* limitSteps(findPlan(board, 'natural'), NATURAL_PLAN_STEPS);
  yield;
  return { verdict: 'winnable', moves: yield* lineFor(board, goalsOf(naturalPlan ?? plan)) };
}

export const suitRunsSolver: Solver = {
  isSoundFor: fitsSuitRuns,
  search: searchSuitRuns,
};
