import type { Position } from '../../engine/position.js';
import { searchInRounds } from '../best-first/rounds.js';
import type { Search, Solver } from '../search.js';
import { YukonBoard } from './board.js';
import { guideYukon } from './guide.js';
import { yukonRulesOf } from '../more-families.js';

/** A small round keeps an easy win cheap, and a large one has room to prove a loss. */
const CAPACITIES = [2 ** 12, 2 ** 17];

function searchYukon(position: Position): Search {
  const board = new YukonBoard(position);
  const guide = guideYukon(board);
  return searchInRounds(
    board,
    CAPACITIES.map((capacity) => [capacity, guide]),
  );
}

export const yukonSolver: Solver = {
  isSoundFor: ({ ruleset }) => !!yukonRulesOf(ruleset),
  search: searchYukon,
};
