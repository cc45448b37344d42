import { heightOf } from '../best-first/cards.js';
import { playOf, TALON, type Play } from '../best-first/piles.js';
import type { Guide } from '../best-first/tree.js';
import { FIRST_COLUMN, type SpiderBoard } from './board.js';
import { costAt, costOf, type SpiderWeights } from './estimate.js';

/** Each deal starts a new stage, so a position competes only with those that have had as many. */
const LEVELS_PER_STAGE = 48;

/** Every legal move between columns. After the last deal, one empty column is as good as another. */
function forEachPlay(
  board: SpiderBoard,
  visit: (offset: number, from: number, to: number) => void,
): void {
  for (let from = FIRST_COLUMN; from < board.pileCount; from++) {
    if (!board.size(from)) continue;
    const first = board.runStart(from);
    const end = board.end(from);
    let triesEmpty = true;
    for (let to = FIRST_COLUMN; to < board.pileCount; to++) {
      if (board.size(to)) {
        const offset = first + heightOf(board.bytes[first]) + 1 - heightOf(board.top(to));
        if (offset >= first && offset < end) visit(offset, from, to);
      } else if (triesEmpty) {
        for (let offset = first; offset < end; offset++) visit(offset, from, to);
        triesEmpty = board.size(TALON) > 0;
      }
    }
  }
}

/** Queues every play, in a stage for each deal. */
export function guideSpider(board: SpiderBoard, weights: SpiderWeights): Guide {
  const { bytes } = board;
  const before = bytes.slice();
  const costAfter = (play: Play): number => {
    before.set(bytes);
    board.make(play);
    const cost = costOf(board, weights);
    bytes.set(before);
    return cost;
  };
  return (queue, level, repeats) => {
    const staleness = repeats * weights.repeat;
    const nextStage = level - (level % LEVELS_PER_STAGE) + LEVELS_PER_STAGE;
    const { deal } = board;
    if (deal) queue(deal, nextStage, costAfter(deal) + staleness);

    const endsStage = level + 1 === nextStage && board.size(TALON) > 0;
    const nextLevel = repeats < weights.freshRepeats && !endsStage ? level + 1 : level;
    const total = costOf(board, weights);
    forEachPlay(board, (offset, from, to) => {
      const play = playOf(offset, to);
      const oldCost = costAt(board, bytes[offset], offset, from, weights);
      const newCost = costAt(board, bytes[offset], board.end(to), to, weights);
      // Unless it completes a run, a play changes only what its first card lies on.
      const mayComplete = !newCost && !heightOf(board.top(from));
      const cost = mayComplete ? costAfter(play) : total - oldCost + newCost;
      queue(play, nextLevel, cost + staleness);
    });
  };
}
