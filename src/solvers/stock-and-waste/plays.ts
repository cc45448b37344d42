import { SUIT_SIZE } from '../../engine/cards.js';
import { isSafeHome } from '../../games/stock-and-waste/ruleset.js';
import { playOf, TALON, type Play } from '../best-first/piles.js';
import type { StockAndWasteBoard } from './board.js';
import { heightOf, suitOf, type Code } from '../best-first/cards.js';

/** For each height, a bit for every pile that may take such a card. One empty column is enough. */
function takersByHeight(board: StockAndWasteBoard): number[] {
  const takers: number[] = Array(SUIT_SIZE + 1).fill(0);
  let emptyColumn = 0;
  for (let pile = board.pileCount - 1; pile > TALON; pile--) {
    if (pile < board.firstColumn) takers[board.size(pile)] |= 1 << pile;
    else if (!board.size(pile)) emptyColumn = 1 << pile;
    else if (heightOf(board.top(pile))) takers[heightOf(board.top(pile)) - 1] |= 1 << pile;
  }
  return takers.map((piles) => piles | emptyColumn);
}

/** The plays worth trying. If the position can be won, one of them starts a shortest win. */
export function listPlays(board: StockAndWasteBoard): Play[] {
  const { bytes, firstColumn, rules } = board;
  const home = board.homeCounts();
  const isSafe = (card: Code): boolean => isSafeHome(rules, heightOf(card), suitOf(card), home);
  const takers = takersByHeight(board);
  const plays: Play[] = [];
  for (let from = TALON; from < board.pileCount; from++) {
    const isHome = from > TALON && from < firstColumn;
    if (isHome && isSafe(board.top(from))) continue;

    for (let offset = board.end(from) - 1; offset >= board.start(from); offset--) {
      if (!board.canLift(offset, from)) {
        if (from === TALON) continue;
        break;
      }
      const card = bytes[offset];
      let mayGoHome = from === TALON || (!isHome && offset + 1 === board.end(from));
      for (let piles = takers[heightOf(card)]; piles; piles &= piles - 1) {
        const to = 31 - Math.clz32(piles & -piles);
        if (!board.accepts(to, card)) continue;
        if (to < firstColumn) {
          if (!mayGoHome) continue;
          mayGoHome = false;
          if (board.sparesTalon(offset) && isSafe(card)) return [playOf(offset, to)];
        }
        plays.push(playOf(offset, to));
      }
    }
  }
  return plays;
}
