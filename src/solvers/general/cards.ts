import { heightOf as heightOfCard, SUITS, type Card } from '../../engine/cards.js';
import type { Rules } from '../../games/stock-and-waste/rules.js';

/** A card in a byte. From the lowest bit: suit (2 bits), twin, height (4 bits), face down. */
export type Code = number;

/** Marks the second copy of a card in a two-deck game. */
export const TWIN = 4;
export const FACE_DOWN = 128;

export function encode(card: Card, { baseRank }: Rules): Code {
  return heightOfCard(card, baseRank) * 8 + SUITS.indexOf(card[1]);
}

export function suitOf(card: Code): number {
  return card & 3;
}

/** 0 starts a foundation and 12 ends it. */
export function heightOf(card: Code): number {
  return (card >> 3) & 15;
}
