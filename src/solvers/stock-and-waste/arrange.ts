import { SUIT_SIZE } from '../../engine/cards.js';
import type { StockAndWasteBoard } from './board.js';

/** A set of cards of one height: a bit for each suit. */
export type Suits = number;

const ALL_SUITS: Suits = 15;

/** The cards that an arrangement may use. Each list runs by height. */
export interface CardsInPlay {
  /** Each must be at home or have a seat. */
  loose: Suits[];
  /** The cards of an open talon, which may also stay where they are. */
  spare: Suits[];
  /** The last pinned card of each column: a seat that needs no seat itself. */
  tops: Suits[];
  freeColumns: number;
}

function count(suits: Suits): number {
  return (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);
}

/** How many of the cards are left over when as many as possible take a seat (Hall's theorem). */
export function leftOver(
  { suitsBelow, leftOvers }: StockAndWasteBoard,
  cards: Suits,
  seats: Suits,
): number {
  const known = leftOvers[cards * 16 + seats];
  if (known >= 0) return known;
  let most = 0;
  for (let group = cards; group; group = (group - 1) & cards) {
    let usable = 0;
    for (let suit = 0; suit < 4; suit++) if ((group >> suit) & 1) usable |= suitsBelow[suit];
    most = Math.max(most, count(group) - count(usable & seats));
  }
  return (leftOvers[cards * 16 + seats] = most);
}

/**
 * Whether every loose card has a place, found by settling one height after another. `homeBelow` and
 * `outBelow` are the cards of the height below, at home and in columns.
 */
export function canArrange(
  board: StockAndWasteBoard,
  inPlay: CardsInPlay,
  height = 0,
  homeBelow = ALL_SUITS,
  outBelow: Suits = 0,
  free = inPlay.freeColumns,
  // Choices that were met before led nowhere, or the search would have ended.
  tried: number[] = [],
): boolean {
  if (height > SUIT_SIZE) return true;
  const { loose, spare, tops } = inPlay;
  const mayBeHome = homeBelow & (loose[height] | spare[height]);
  const out = loose[height] & ~mayBeHome;
  const seats = out | tops[height];
  const unseated = leftOver(board, outBelow, seats);
  const usable = board.rules.emptyColumn === 'any' || height === SUIT_SIZE ? free : 0;
  const helpers = unseated && mayBeHome | spare[height];
  if (helpers) {
    const choice = (height << 12) | (homeBelow << 8) | (outBelow << 4) | free;
    if (tried.includes(choice)) return false;
    tried.push(choice);
  }
  for (let extra = helpers; ; extra = (extra - 1) & helpers) {
    // A card that need not be out is worth bringing out only if it seats one more.
    const needed = unseated - count(extra);
    const works =
      needed <= usable && (!extra || needed === leftOver(board, outBelow, seats | extra));
    const home = mayBeHome & ~extra;
    if (works && canArrange(board, inPlay, height + 1, home, out | extra, free - needed, tried)) {
      return true;
    }
    if (!extra) return false;
  }
}
