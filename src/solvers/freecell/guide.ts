import { SUIT_SIZE } from '../../engine/cards.js';
import { isSafeHome } from '../../games/freecell.js';
import { heightOf, suitOf, type Code } from '../best-first/cards.js';
import { SUITS_BY_COLOR } from '../best-first/one-deck.js';
import { FIRST_FOUNDATION, playOf, type Play } from '../best-first/piles.js';
import type { Guide } from '../best-first/tree.js';
import { weigher } from '../best-first/weigh.js';
import { FIRST_FREE_CELL, type FreeCellBoard } from './board.js';

/** What each drawback of a position costs. It only orders the search. */
const COST = { out: 4, inFreeCell: 6, usedColumn: 6, unseated: 4, onLowerCard: 6, repeat: 6 };
/** A position met in more arrangements than this no longer counts as a step forward. */
const FRESH_REPEATS = 4;

function isSafe(board: FreeCellBoard, card: Code): boolean {
  return isSafeHome(board.rules, heightOf(card), suitOf(card), board.homeCounts(), SUITS_BY_COLOR);
}

/** Every legal play, but for a choice between empty places. A safe card is the only play. */
function listPlays(board: FreeCellBoard): Play[] {
  const targets: number[] = [];
  for (let to = FIRST_FOUNDATION, lastEmptyKind = -1; to < board.pileCount; to++) {
    const kind = +(to >= FIRST_FREE_CELL) + +(to >= board.firstTableau);
    if (board.size(to) ? kind !== 1 : kind !== lastEmptyKind) targets.push(to);
    if (!board.size(to)) lastEmptyKind = kind;
  }
  const plays: Play[] = [];
  for (let from = FIRST_FREE_CELL; from < board.pileCount; from++) {
    for (let offset = board.end(from) - 1; offset >= board.start(from); offset--) {
      for (const to of targets) {
        if (!board.allows(offset, from, to)) continue;
        if (to < FIRST_FREE_CELL && isSafe(board, board.bytes[offset])) return [playOf(offset, to)];
        plays.push(playOf(offset, to));
      }
      if (!board.isSeated(offset, from)) break;
    }
  }
  return plays;
}

function costOf(board: FreeCellBoard, pile: number): number {
  if (pile < FIRST_FREE_CELL || !board.size(pile)) return 0;
  let cost = pile < board.firstTableau ? COST.inFreeCell : COST.usedColumn;
  let lowest = SUIT_SIZE;
  for (let offset = board.start(pile); offset < board.end(pile); offset++) {
    const height = heightOf(board.bytes[offset]);
    cost += COST.out;
    if (!board.isSeated(offset, pile)) cost += COST.unseated;
    if (height > lowest) cost += COST.onLowerCard;
    else lowest = height;
  }
  return cost;
}

/** Queues every play, a level for each play made. */
export function guideFreeCell(board: FreeCellBoard): Guide {
  const weigh = weigher(board, (pile) => costOf(board, pile));
  return (queue, level, repeats) => {
    const nextLevel = repeats < FRESH_REPEATS ? level + 1 : level;
    weigh(listPlays(board), (play, cost) => queue(play, nextLevel, cost + repeats * COST.repeat));
  };
}
