import type { Position } from '../../engine/position.js';
import { isSpider } from '../../games/spider.js';
import { searchInRounds } from '../best-first/rounds.js';
import type { Search, Solver } from '../search.js';
import { SpiderBoard } from './board.js';
import type { SpiderWeights } from './estimate.js';
import { guideSpider } from './guide.js';

/** Cares most for joining runs. */
export const JOINING: SpiderWeights = {
  outOfRun: 20,
  onFaceDown: 5,
  onTable: 8,
  freshRepeats: 6,
  repeat: 10,
};

/** Cares more for face-down cards and empty columns, which pays with four suits. */
const DIGGING: SpiderWeights = {
  ...JOINING,
  onFaceDown: 9,
  onTable: 13,
  freshRepeats: 8,
  repeat: 9,
};

function searchSpider(position: Position): Search {
  const board = new SpiderBoard(position);
  const [joining, digging] = [JOINING, DIGGING].map((weights) => guideSpider(board, weights));
  return searchInRounds(board, [
    [2 ** 12, joining],
    [2 ** 15, digging],
    [2 ** 17, joining],
    [2 ** 17, digging],
  ]);
}

export const spiderSolver: Solver = {
  isSoundFor: ({ ruleset }) => isSpider(ruleset),
  search: searchSpider,
};
