import { TALON, UNLIMITED, type Board } from './board.js';
import { FACE_DOWN, heightOf, suitOf } from './cards.js';

export const W = {
  out: 2,
  down: 4,
  block: 3,
  suitBlock: 0,
  unbuilt: 2,
  used: 2,
  talon: 2,
  waste: 3,
  wasteBlock: 0,
  redeal: 20,
  depth: 0,
};
const lowestOfSuit = new Int32Array(4);
export function estimate(board: Board, w: typeof W): number {
  const { cells } = board;
  let score = board.size(TALON) * w.talon;
  if (board.redeals < UNLIMITED) {
    score -= board.redeals * w.redeal;
    score += (board.wasteEnd - board.start(TALON)) * w.waste;
    if (w.wasteBlock) {
      lowestOfSuit[0] = lowestOfSuit[1] = lowestOfSuit[2] = lowestOfSuit[3] = 13;
      for (let cell = board.start(TALON); cell < board.wasteEnd; cell++) {
        const card = cells[cell],
          height = heightOf(card);
        if (height > lowestOfSuit[suitOf(card)]) score += w.wasteBlock;
        else lowestOfSuit[suitOf(card)] = height;
        score += ((12 - height) * w.depth) / 8;
      }
    }
  }
  for (let pile = board.firstColumn; pile < board.pileCount; pile++) {
    const start = board.start(pile),
      end = board.end(pile);
    let lowest = 13;
    lowestOfSuit[0] = lowestOfSuit[1] = lowestOfSuit[2] = lowestOfSuit[3] = 13;
    if (end > start) score += w.used;
    for (let cell = start; cell < end; cell++) {
      const card = cells[cell],
        height = heightOf(card);
      score += w.out;
      if (card & FACE_DOWN) score += w.down;
      if (cell > start && !board.buildsOn(card, cells[cell - 1])) score += w.unbuilt;
      if (height > lowest) score += w.block;
      else lowest = height;
      if (height > lowestOfSuit[suitOf(card)]) score += w.suitBlock;
      else lowestOfSuit[suitOf(card)] = height;
    }
  }
  return score;
}
