// An easier game for one deck, in which loose cards (those at home or in a run) can be rearranged
// at will. It has far fewer positions, and what is lost here is lost in the real game too.
// Its board keeps only the pinned cards in place: the loose ones pile up on the foundations.

import { SUIT_SIZE } from '../../engine/cards.js';
import { FIRST_FOUNDATION, playOf, TALON, type Board, type Play } from './board.js';
import { heightOf, suitOf } from './cards.js';

/** A set of cards of one height: a bit for each suit. */
type Suits = number;

const ALL_SUITS: Suits = 15;

function count(suits: Suits): number {
  return suits && (suits & 1) + count(suits >> 1);
}

/** How many of the cards are left over when as many as possible take a seat (Hall's theorem). */
function leftOver({ suitsBelow }: Board, cards: Suits, seats: Suits): number {
  let most = 0;
  for (let group = cards; group; group = (group - 1) & cards) {
    let usable = 0;
    for (let suit = 0; suit < 4; suit++) if ((group >> suit) & 1) usable |= suitsBelow[suit];
    most = Math.max(most, count(group) - count(usable & seats));
  }
  return most;
}

/** Whether each loose card can be at home, on a loose card, on a pinned top or in a free column. */
function canArrange(board: Board, loose: Suits[], tops: Suits[], freeColumns: number): boolean {
  /** `homeBelow` and `outBelow` are the loose cards of the height below, at home and in columns. */
  const fitsFrom = (height: number, homeBelow: Suits, outBelow: Suits, free: number): boolean => {
    if (height > SUIT_SIZE) return true;
    const mayBeHome = homeBelow & loose[height];
    const usable = board.rules.emptyColumn === 'any' || height === SUIT_SIZE ? free : 0;
    for (let home = mayBeHome; ; home = (home - 1) & mayBeHome) {
      const out = loose[height] & ~home;
      const needed = leftOver(board, outBelow, out | tops[height]);
      if (needed <= usable && fitsFrom(height + 1, home, out, free - needed)) return true;
      // Keeping a card out can help only by seating one that would otherwise need a column.
      if (!home || (!needed && home === mayBeHome)) return false;
    }
  };
  return fitsFrom(0, ALL_SUITS, 0, freeColumns);
}

/** The cards that can come loose next, each as a play to the first foundation. */
export function listRelaxedPlays(board: Board): Play[] {
  const { cells, firstColumn } = board;
  const loose: Suits[] = Array(SUIT_SIZE + 1).fill(0);
  const tops = [...loose];
  const toggle = (cards: Suits[], cell: number): void => {
    cards[heightOf(cells[cell])] ^= 1 << suitOf(cells[cell]);
  };
  const candidates: number[] = [];
  let freeColumns = 0;

  for (let cell = board.start(TALON); cell < board.start(firstColumn); cell++) {
    if (cell >= board.end(TALON)) toggle(loose, cell);
    else if (board.canLift(cell, TALON)) candidates.push(cell);
  }
  for (let column = firstColumn; column < board.pileCount; column++) {
    const cell = board.end(column) - 1;
    if (!board.size(column)) {
      freeColumns++;
    } else if (board.isSeated(cell, column)) {
      return [playOf(cell, FIRST_FOUNDATION)];
    } else {
      toggle(tops, cell);
      candidates.push(cell);
    }
  }

  return candidates
    .filter((cell) => {
      const looseAfter = [...loose];
      const topsAfter = [...tops];
      toggle(looseAfter, cell);
      if (cell >= board.end(TALON)) toggle(topsAfter, cell);
      return canArrange(board, looseAfter, topsAfter, freeColumns);
    })
    .map((cell) => playOf(cell, FIRST_FOUNDATION));
}
