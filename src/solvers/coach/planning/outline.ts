import type { Face } from '../faces.js';

/** Bringing one card out, in an outline's own numbering, or turning the stock. */
export type Step = number;
export const TURN: Step = -1;

/**
 * A game reduced to the steps that cannot be taken back. It knows which cards are out, but not where
 * they lie, so a whole game is played in microseconds. It holds no unseen card until it is dealt some.
 */
export interface Outline {
  /** The cards that the player has not seen, in an order that tells nothing. */
  readonly unseen: readonly number[];
  /** How many games one choice may play out. */
  readonly mostPlayouts: number;
  /** A plan stays in the race while it might win this much more often than the favourite. */
  readonly worthwhile: number;
  readonly isWon: boolean;
  /** The same for outlines that have had the same steps, in whatever order. */
  readonly key: string;
  /** A copy in which the unseen cards lie in this order. */
  dealt(unseen: readonly number[]): Outline;
  /** Every step that can be taken, the likeliest first. */
  steps(): Step[];
  /** The step of a player who does not think long. Undefined when there is none. */
  habit(): Step | undefined;
  /** Returns whether the step shows an unseen card. */
  take(step: Step): boolean;
  /** The card that a step other than `TURN` brings out. */
  faceOf(step: Step): Face;
}
