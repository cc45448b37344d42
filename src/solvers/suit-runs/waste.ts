import { UNCOMMITTED, type Commitments } from './commitments.js';
import type { Slot } from './slots.js';
import type { Tally } from './tally.js';

/**
 * One state of the waste pile, with what the search has learnt about it. A `time` is the number
 * of cards turned so far: with the waste, it settles which cards are out.
 */
export class Waste {
  /** The waste without its top card. Undefined for the empty waste, which has no top card. */
  readonly beneath: Waste | undefined;
  readonly top: Slot;
  /** Every card of the waste and the stock, in the order of turning. */
  readonly #cards: readonly Slot[];
  /** After this time the top card can no longer be played in a game that is won. */
  #deadline: number;
  /** The cards that would be out at the deadline, with this waste. */
  readonly #outAtDeadline: Tally;
  /** By time, the commitments with which this waste has been searched and lost. */
  readonly #losses: (Commitments[] | undefined)[] = [];

  constructor(cards: readonly Slot[], outAtDeadline: Tally, beneath?: Waste, top: Slot = 0) {
    this.beneath = beneath;
    this.top = top;
    this.#cards = cards;
    this.#deadline = beneath ? beneath.#deadline : cards.length;
    this.#outAtDeadline = outAtDeadline;
  }

  /** This waste under the card that is turned at `time`, which must be before the deadline. */
  covered(time: number): Waste {
    const card = this.#cards[time];
    const out = this.#outAtDeadline.clone();
    out.remove(card);
    return new Waste(this.#cards, out, this, card);
  }

  /** Whether the top card, if it is left at `time`, might still be played later and win. */
  canWait(time: number): boolean {
    while (this.#deadline > time && this.#isHopelessAtDeadline()) {
      this.#outAtDeadline.remove(this.#cards[--this.#deadline]);
    }
    return this.#deadline > time;
  }

  isLost(time: number, commitments: Commitments): boolean {
    const losses = this.#losses[time];
    // What is lost with every choice open is lost with any one of them made.
    return (
      time > this.#deadline ||
      (!!losses && (losses.includes(UNCOMMITTED) || losses.includes(commitments)))
    );
  }

  markLost(time: number, commitments: Commitments): void {
    (this.#losses[time] ??= []).push(commitments);
  }

  #isHopelessAtDeadline(): boolean {
    return (
      !!this.beneath &&
      (!this.#outAtDeadline.canTake(this.top) || this.beneath.isLost(this.#deadline, UNCOMMITTED))
    );
  }
}
