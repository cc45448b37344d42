import type { Position } from '../../engine/position.js';
import { freeCellRulesOf } from '../../games/freecell.js';
import { searchInRounds } from '../best-first/rounds.js';
import type { Search, Solver } from '../search.js';
import { FreeCellBoard } from './board.js';
import { guideFreeCell } from './guide.js';

/** The last is room enough to prove that deal 11982 is lost. */
const CAPACITIES = [2 ** 11, 2 ** 17];

function searchFreeCell(position: Position): Search {
  const board = new FreeCellBoard(position);
  const guide = guideFreeCell(board);
  return searchInRounds(
    board,
    CAPACITIES.map((capacity) => [capacity, guide]),
  );
}

export const freeCellSolver: Solver = {
  isSoundFor: ({ ruleset }) => !!freeCellRulesOf(ruleset),
  search: searchFreeCell,
};
