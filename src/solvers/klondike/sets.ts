// A set of cards of one colour is a number with two bits for each height, one for each suit. Shifted
// by two bits, it lines up with the cards of the other colour that it builds on, or that build on it.

import { SUIT_SIZE } from '../../engine/cards.js';
import { heightOf, suitOf, type Code } from '../best-first/cards.js';

export type Cards = number;

/** A card as a number: 32 if it is red, plus the place of its bit. So its bit is `1 << card`. */
export type CardNumber = number;

export const ALL: Cards = 2 ** (2 * SUIT_SIZE) - 1;
export const FIRST_SUIT: Cards = ALL / 3;
export const KINGS: Cards = ALL & ~(ALL >> 2);

/** Clubs, diamonds, hearts and spades. */
const LOWEST_NUMBERS = [0, 32, 33, 1];

export function numberOf(code: Code): CardNumber {
  return LOWEST_NUMBERS[suitOf(code)] + 2 * heightOf(code);
}

export function colorOf(card: CardNumber): number {
  return card >> 5;
}

export function lowestOf(cards: Cards, color: number): CardNumber {
  return 32 * color + 31 - Math.clz32(cards & -cards);
}

export function count(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function pairsIn(cards: Cards): Cards {
  return (cards & (cards >> 1) & FIRST_SUIT) * 3;
}

function heightsIn(cards: Cards): Cards {
  return ((cards | (cards >> 1)) & FIRST_SUIT) * 3;
}

/** Both cards of each height at which the first set has more than the second. */
export function surplus(more: Cards, fewer: Cards): Cards {
  return (heightsIn(more) & ~heightsIn(fewer)) | (pairsIn(more) & ~pairsIn(fewer));
}

/** The seats that these cards take up, as cards of the other colour. */
export function seatsFor(cards: Cards): Cards {
  return (cards << 2) & ALL;
}

export function countKings(black: Cards, red: Cards): number {
  return count((black & KINGS) | ((red & KINGS) << 2));
}

/** The cards that the foundations of a colour are waiting for. */
export function nextHome(home: Cards): Cards {
  return ((home << 2) | 3) & ~home & ALL;
}

/** The cards that no win needs in a column, given those at home of their colour and of the other. */
export function safeCards(own: Cards, other: Cards): Cards {
  return ((pairsIn(other) << 4) | 0b1111) & ((pairsIn(own) << 6) | 0b111111);
}
