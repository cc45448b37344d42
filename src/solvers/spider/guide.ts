import { heightOf } from '../best-first/cards.js';
import { playOf, TALON, type Play } from '../best-first/piles.js';
import type { Guide } from '../best-first/tree.js';
import { FIRST_COLUMN, type SpiderBoard } from './board.js';
import { costAt, costOf, type Style } from './estimate.js';

/** Each deal starts a new stage, so a position competes only with those that have had as many. */
const LEVELS_PER_STAGE = 48;

/** Every legal move between columns. After the last deal, one empty column is as good as another. */
function forEachPlay(
  board: SpiderBoard,
  visit: (cell: number, from: number, to: number) => void,
): void {
  for (let from = FIRST_COLUMN; from < board.pileCount; from++) {
    if (!board.size(from)) continue;
    const first = board.runStart(from);
    const end = board.end(from);
    let triesEmpty = true;
    for (let to = FIRST_COLUMN; to < board.pileCount; to++) {
      if (board.size(to)) {
        const cell = first + heightOf(board.cells[first]) + 1 - heightOf(board.top(to));
        if (cell >= first && cell < end) visit(cell, from, to);
      } else if (triesEmpty) {
        for (let cell = first; cell < end; cell++) visit(cell, from, to);
        triesEmpty = board.size(TALON) > 0;
      }
    }
  }
}

/** Queues every play, in a stage for each deal. */
export function guideSpider(board: SpiderBoard, style: Style): Guide {
  const { cells } = board;
  const before = cells.slice();
  const costAfter = (play: Play): number => {
    before.set(cells);
    board.make(play);
    const cost = costOf(board, style);
    cells.set(before);
    return cost;
  };
  return (queue, level, repeats) => {
    const staleness = repeats * style.repeat;
    const nextStage = level - (level % LEVELS_PER_STAGE) + LEVELS_PER_STAGE;
    const { deal } = board;
    if (deal) queue(deal, nextStage, costAfter(deal) + staleness);

    const endsStage = level + 1 === nextStage && board.size(TALON) > 0;
    const nextLevel = repeats < style.freshRepeats && !endsStage ? level + 1 : level;
    const total = costOf(board, style);
    forEachPlay(board, (cell, from, to) => {
      const play = playOf(cell, to);
      const oldCost = costAt(board, cells[cell], cell, from, style);
      const newCost = costAt(board, cells[cell], board.end(to), to, style);
      // Unless it completes a run, a play changes only what its first card lies on.
      const mayComplete = !newCost && !heightOf(board.top(from));
      const cost = mayComplete ? costAfter(play) : total - oldCost + newCost;
      queue(play, nextLevel, cost + staleness);
    });
  };
}
