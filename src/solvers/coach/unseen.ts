// The one place that says which cards a player has not seen.

import { cardsOf, type Card } from '../../engine/cards.js';
import { positionFrom } from '../../engine/deal.js';
import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { shuffled } from '../../engine/shuffle.js';

/** How many cards, from the bottom of a pile, the player has never seen. */
export function unseenIn({ redealsUsed }: Position, { kind, hidden }: Pile): number {
  return kind === 'stock' && redealsUsed ? 0 : hidden;
}

/** Sorted, so it tells only what a player could work out from the cards that are missing. */
export function unseenCards(position: Position): Card[] {
  return position.piles
    .flatMap((pile) => cardsOf(pile.pieces.slice(0, unseenIn(position, pile))))
    .sort();
}

export function countUnseen(position: Position): number {
  return position.piles.reduce((sum, pile) => sum + unseenIn(position, pile), 0);
}

/** A position that looks the same to the player, with the unseen cards in another order. */
function withUnseen(position: Position, order: readonly Card[]): Position {
  const unseen = [...order];
  const dealt = position.piles.map((pile) => {
    const count = unseenIn(position, pile);
    const cards = [...unseen.splice(0, count), ...cardsOf(pile.pieces.slice(count))];
    return { down: cards.splice(0, pile.hidden), up: cards };
  });
  return positionFrom(position.ruleset, dealt, position.redealsUsed);
}

export function reshuffled(position: Position, seed: string): Position {
  return withUnseen(position, shuffled(unseenCards(position), seed));
}

/** Twins are not told apart, and every order is then as likely as any other. */
function ordersOf(cards: Card[]): Card[][] {
  if (!cards.length) return [[]];
  return [...new Set(cards)].flatMap((first) => {
    const rest = cards.filter((_, index) => index !== cards.indexOf(first));
    return ordersOf(rest).map((order) => [first, ...order]);
  });
}

/** Each position that the player might be in. Only for a few unseen cards. */
export function everyOrder(position: Position): Position[] {
  return ordersOf(unseenCards(position)).map((order) => withUnseen(position, order));
}
