import type { Position } from '../../engine/position.js';
import { searchInRounds } from '../best-first/rounds.js';
import type { Search } from '../search.js';
import { SpiderBoard } from './board.js';
import type { Style } from './estimate.js';
import { guideSpider } from './guide.js';

/** Keeps to suits even at the price of leaving cards face down. */
export const STRICT: Style = {
  offSuit: 16,
  onHigher: 20,
  onLower: 22,
  onFaceDown: 5,
  onTable: 8,
  levelsPerStage: 40,
  freshRepeats: 3,
  repeat: 16,
};

/** Digs for face-down cards, and so wins other deals. */
const LOOSE: Style = { ...STRICT, offSuit: 12, onFaceDown: 8, onTable: 4, repeat: 30 };

export function searchSpider(position: Position): Search {
  const board = new SpiderBoard(position);
  const [strict, loose] = [STRICT, LOOSE].map((style) => guideSpider(board, style));
  return searchInRounds(board, [
    [2 ** 12, strict],
    [2 ** 14, loose],
    [2 ** 17, strict],
    [2 ** 17, loose],
  ]);
}
