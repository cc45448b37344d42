/** A rank (`A 2..9 T J Q K`) followed by a suit (`C D H S`), such as `"TH"`. */
export type Card = string;

export const RANKS = 'A23456789TJQK';
export const SUITS = 'CDHS';
export const SUIT_SIZE = 13;

/** One deck, suit by suit. Every seeded deal starts from this order, so it must never change. */
export const DECK: readonly Card[] = [...SUITS].flatMap((suit) =>
  [...RANKS].map((rank) => rank + suit),
);

/** One physical card: in a two-deck game, twins share a `card` but not an `id`. */
export interface Piece {
  /** Its place in the starting layout, which says nothing about its face. */
  readonly id: number;
  readonly card: Card;
}

export function isRed(card: Card): boolean {
  return card[1] === 'D' || card[1] === 'H';
}

/** How far above the base rank a card is: 0 starts a foundation and 12 ends it. */
export function heightOf(card: Card, baseRank: string): number {
  return (RANKS.indexOf(card[0]) - RANKS.indexOf(baseRank) + SUIT_SIZE) % SUIT_SIZE;
}

/** From 1 for an Ace to 13 for a King. */
export function valueOf(card: Card): number {
  return heightOf(card, 'A') + 1;
}

export function rankAt(height: number, baseRank: string): string {
  return RANKS[(RANKS.indexOf(baseRank) + height) % SUIT_SIZE];
}

export function cardsOf(pieces: readonly Piece[]): Card[] {
  return pieces.map((piece) => piece.card);
}
