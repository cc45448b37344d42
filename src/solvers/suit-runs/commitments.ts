import { heightAt, suitAt, type Slot } from './slots.js';

/**
 * The height of each suit's higher foundation, which a full table cannot change at will. Four
 * bits a suit; 0 means that no play has depended on that height yet, so it is still open to choice.
 */
export type Commitments = number;

export const UNCOMMITTED: Commitments = 0;

const BITS_PER_SUIT = 4;
const SUIT_MASK = 0b1111;

/** The height to which the card's suit is committed, or 0. */
export function committedHeight(commitments: Commitments, card: Slot): number {
  return (commitments >> (suitAt(card) * BITS_PER_SUIT)) & SUIT_MASK;
}

/** The commitments once the card is known to be on a foundation. */
export function commit(commitments: Commitments, card: Slot): Commitments {
  const rise = Math.max(0, heightAt(card) + 1 - committedHeight(commitments, card));
  return commitments + (rise << (suitAt(card) * BITS_PER_SUIT));
}
