import { demand } from '../engine/checks.js';
import { applyMove } from '../engine/moves.js';
import { isWon, type Position } from '../engine/position.js';
import { freeCellSolver } from './freecell/index.js';
import { golfSolver } from './golf/index.js';
import { klondikeSolver } from './klondike/index.js';
import { searchPlainly } from './plain/index.js';
import { pyramidSolver } from './pyramid/index.js';
import type { Search, Solution } from './search.js';
import { runInSlices, type Limits } from './slices.js';
import { spiderSolver } from './spider/index.js';
import { stockAndWasteSolver } from './stock-and-waste/index.js';
import { suitRunsSolver } from './suit-runs/index.js';
import { yukonSolver } from './yukon/index.js';

/** Where two are sound for a position, the better comes first. */
const SOLVERS = [
  suitRunsSolver,
  klondikeSolver,
  stockAndWasteSolver,
  freeCellSolver,
  spiderSolver,
  golfSolver,
  pyramidSolver,
  yukonSolver,
];

/** Searches by the method that suits the position, and has the engine check any winning line. */
export function* decide(position: Position): Search {
  const search = SOLVERS.find((solver) => solver.isSoundFor(position))?.search ?? searchPlainly;
  const solution = yield* search(position);
  for (const move of solution.moves) {
    position = applyMove(position, move);
    yield;
  }
  demand(solution.verdict !== 'winnable' || isWon(position), 'The solver’s line does not win.');
  return solution;
}

/** Decides in slices. A limit that stops it first gives `unknown`. */
export async function decideWithin(position: Position, limits: Limits): Promise<Solution> {
  return (await runInSlices(decide(position), limits)) ?? { verdict: 'unknown', moves: [] };
}
