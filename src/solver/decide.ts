import { demand } from '../engine/checks.js';
import { applyMove } from '../engine/moves.js';
import { isWon, type Position } from '../engine/position.js';
import { searchAnyGame } from './general/index.js';
import type { Search } from './search.js';
import { fitsSuitRuns, searchSuitRuns } from './suit-runs/index.js';

/** Searches by the method that suits the position, and has the engine check any winning line. */
export function* decide(position: Position): Search {
  const solution = yield* (fitsSuitRuns(position) ? searchSuitRuns : searchAnyGame)(position);
  for (const move of solution.moves) {
    position = applyMove(position, move);
    yield;
  }
  demand(solution.verdict !== 'winnable' || isWon(position), 'The solver’s line does not win.');
  return solution;
}
