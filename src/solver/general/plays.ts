import { FIRST_FOUNDATION, TALON, type Board } from './board.js';
import { heightOf, suitOf, type Code } from './cards.js';

/** The cell of a card and the pile it goes to, in one number. */
export type Play = number;
export const playOf = (cell: number, to: number): Play => cell * 32 + to;

function isSafeHome(board: Board, card: Code): boolean {
  let ownFoundations = 0;
  const height = heightOf(card);
  for (let pile = FIRST_FOUNDATION; pile < board.firstColumn; pile++) {
    const size = board.size(pile);
    if (size >= height && suitOf(board.top(pile)) === suitOf(card)) ownFoundations++;
    if (size < height - 1 && board.rules.build !== 'same-suit') return false;
  }
  return !height || ownFoundations === board.rules.decks;
}

export function listPlays(board: Board, everything: boolean): Play[] {
  const plays: Play[] = [];
  const { cells, firstColumn, pileCount } = board;
  // For each height, a bit for every pile that may take such a card.
  const takers = Array(14).fill(0);
  let empty = 0;
  for (let pile = pileCount; --pile;) {
    if (pile < firstColumn) takers[board.size(pile)] |= 1 << pile;
    else if (board.size(pile)) {
      const h = heightOf(board.top(pile));
      if (h) takers[h - 1] |= 1 << pile;
    } else empty = 1 << pile;
  }
  const homeFor = (card: Code): boolean => {
    for (let p = 1; p < firstColumn; p++) if (board.accepts(p, card)) return true;
    return false;
  };
  for (let from = 0; from < pileCount; from++) {
    const isHome = from && from < firstColumn;
    if (isHome && (!everything || isSafeHome(board, board.top(from)))) continue;
    for (let cell = board.end(from); cell-- > board.start(from);) {
      if (!board.canLift(cell, from)) {
        if (from === TALON) continue;
        break;
      }
      const card = cells[cell];
      const single = from === TALON || cell === board.end(from) - 1;
      let triedHome = isHome || !single;
      const idle =
        !everything &&
        from &&
        cell > board.start(from) &&
        board.rules.runsMove &&
        board.buildsOn(card, cells[cell - 1]) &&
        !homeFor(cells[cell - 1]);
      for (let mask = takers[heightOf(card)] | empty; mask; mask &= mask - 1) {
        const to = 31 - Math.clz32(mask & -mask);
        if (to === from || !board.accepts(to, card)) continue;
        if (to < firstColumn) {
          if (triedHome) continue;
          triedHome = true;
          if (
            (from || (board.rules.turn === 1 && cell === board.wasteEnd - 1)) &&
            isSafeHome(board, card)
          )
            return [playOf(cell, to)];
        } else if (idle || (from >= firstColumn && cell === board.start(from) && !board.size(to)))
          continue;
        plays.push(playOf(cell, to));
      }
    }
  }
  return plays;
}
