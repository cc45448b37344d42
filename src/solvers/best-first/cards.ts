import { heightOf as heightOfCard, SUITS, type Card } from '../../engine/cards.js';

/**
 * A card in a byte. From the lowest bit: suit and copy (3 bits), height (4 bits), face down.
 * With four suits, the suit takes two of those three bits.
 */
export type Code = number;

export const FACE_DOWN = 128;

export function encode(card: Card, baseRank = 'A', suits = SUITS): Code {
  return heightOfCard(card, baseRank) * 8 + suits.indexOf(card[1]);
}

export function suitOf(card: Code): number {
  return card & 3;
}

/** 0 starts a foundation and 12 ends it. */
export function heightOf(card: Code): number {
  return (card >> 3) & 15;
}
