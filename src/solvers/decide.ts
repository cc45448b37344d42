import { demand } from '../engine/checks.js';
import { applyMove } from '../engine/moves.js';
import { isWon, type Position } from '../engine/position.js';
import { searchFreeCell } from './freecell/index.js';
import { searchStockAndWaste } from './stock-and-waste/index.js';
import type { Search, Solution } from './search.js';
import { runInSlices, type Limits } from './slices.js';
import { searchSpider } from './spider/index.js';
import { fitsSuitRuns, searchSuitRuns } from './suit-runs/index.js';

function methodFor(position: Position): (position: Position) => Search {
  const { family } = position.ruleset;
  if (family === 'freecell') return searchFreeCell;
  if (family === 'spider') return searchSpider;
  return fitsSuitRuns(position) ? searchSuitRuns : searchStockAndWaste;
}

/** Searches by the method that suits the position, and has the engine check any winning line. */
export function* decide(position: Position): Search {
  const solution = yield* methodFor(position)(position);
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
