import { heightOf, SUIT_SIZE, SUITS, type Card } from '../../engine/cards.js';

/** A card as a number. The next rank of the same suit is the next number; twins share theirs. */
export type Slot = number;

/** Each suit has a slot under its lowest rank and one over its highest, so no rank is an edge. */
const SLOTS_PER_SUIT = SUIT_SIZE + 2;

export const SLOT_COUNT = SUITS.length * SLOTS_PER_SUIT;

export function slotOf(card: Card, baseRank: string): Slot {
  return SUITS.indexOf(card[1]) * SLOTS_PER_SUIT + heightOf(card, baseRank) + 1;
}

export function suitAt(slot: Slot): number {
  return Math.floor(slot / SLOTS_PER_SUIT);
}

/** How many cards lie under this one on a foundation. It is -1 for the slot under a suit. */
export function heightAt(slot: Slot): number {
  return (slot % SLOTS_PER_SUIT) - 1;
}
