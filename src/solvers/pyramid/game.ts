import { cardsOf, type Card, valueOf } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/moves.js';
import { topCard, type Pile } from '../../engine/piles.js';
import { pileOf, pilesOf, type Position } from '../../engine/position.js';
import type { ClearingGame, State } from '../clearing/game.js';

const PAIR_TOTAL = 13;
/** How many cards have their bit in a state's `low`, which is enough for the whole pyramid. */
const LOW_CARDS = 28;
/** The time that one pass through the stock takes. It is more than there are cards. */
const PASS = 64;

export const VALUES = Array.from({ length: PAIR_TOTAL - 1 }, (_, index) => index + 1);

function needsPartner(card?: Card): boolean {
  return !!card && valueOf(card) < PAIR_TOTAL;
}

/** Whether one place lies over another, directly or not. */
function liesOver({ role: { spot: upper } }: Pile, { role: { spot: lower } }: Pile): boolean {
  return upper!.y > lower!.y && 2 * Math.abs(upper!.x - lower!.x) <= upper!.y - lower!.y;
}

function lowBit(card: number): number {
  return card < LOW_CARDS ? 1 << card : 0;
}

function highBit(card: number): number {
  return card < LOW_CARDS ? 0 : 1 << (card - LOW_CARDS);
}

export function isGone({ low, high }: State, card: number): boolean {
  return !!((low & lowBit(card)) | (high & highBit(card)));
}

/**
 * Pyramid without its Kings, which leave as soon as they are free. The cards are numbered: first the
 * pyramid, and then the waste and the stock as one row. A state has a bit for each card that is
 * gone. Its time counts the passes, and the cards of that row up to the top of the waste.
 */
export class PyramidGame implements ClearingGame {
  readonly start: State;
  /** For each card of the pyramid, the bits of all those that must leave before it. */
  readonly blockers: number[];
  readonly #cards: Card[];
  readonly #values: number[];
  readonly #byValue: number[][] = Array.from({ length: PAIR_TOTAL }, () => []);
  readonly #endOfTime: number;

  constructor(position: Position) {
    const places = pilesOf(position, 'tableau').filter((pile) => needsPartner(topCard(pile)));
    const [stock, waste] = (['stock', 'waste'] as const).map((id) =>
      cardsOf(pileOf(position, id).pieces).filter(needsPartner),
    );
    this.#cards = [...places.map((pile) => topCard(pile)!), ...waste, ...stock.reverse()];
    this.#values = this.#cards.map(valueOf);
    this.#values.forEach((value, card) => this.#byValue[value].push(card));
    this.blockers = places.map((place) =>
      places.reduce((bits, other, card) => (liesOver(other, place) ? bits | (1 << card) : bits), 0),
    );
    this.#endOfTime = (redealsLeft(position) + 1) * PASS;
    this.start = { low: 0, high: 0, time: waste.length };
  }

  isWon({ low }: State): boolean {
    return !(~low & ((1 << this.blockers.length) - 1));
  }

  next(state: State): State[] {
    const size = this.blockers.length;
    const states: State[] = [];
    for (let card = size; card--;) {
      if (!this.#isFree(state, card)) continue;
      for (const other of this.#byValue[PAIR_TOTAL - this.#values[card]]) {
        const isMetTwice = other > card && other < size;
        if (!isMetTwice && this.#isFree(state, other)) states.push(this.#pair(state, card, other));
      }
    }
    states.sort((a, b) => a.time - b.time);
    // Two cards of the row pair when one tops the waste and the next tops the stock.
    for (let card = size, last = -1; card < this.#cards.length; card++) {
      if (isGone(state, card)) continue;
      if (last >= 0 && this.#values[last] + this.#values[card] === PAIR_TOTAL) {
        states.push(this.#pair(state, card, last));
      }
      last = card;
    }
    return states.filter(({ time }) => time < this.#endOfTime);
  }

  /**
   * In how many ways the pyramid's cards of one value can each be given a partner. A card never
   * pairs with one that lies over or under it.
   */
  countPairings(state: State, value: number, index = 0, taken = 0): number {
    const card = this.#byValue[value][index] ?? Infinity;
    if (card >= this.blockers.length) return 1;
    if (isGone(state, card)) return this.countPairings(state, value, index + 1, taken);
    let count = 0;
    this.#byValue[PAIR_TOTAL - value].forEach((other, place) => {
      if (taken & (1 << place) || isGone(state, other) || this.#overlap(card, other)) return;
      count += this.countPairings(state, value, index + 1, taken | (1 << place));
    });
    return count;
  }

  isInPyramid(state: State, value: number): boolean {
    return this.#byValue[value].some((card) => card < this.blockers.length && !isGone(state, card));
  }

  isHopeless(state: State): boolean {
    const changed = state.play?.map(valueOf) ?? VALUES;
    return changed.some((value) => !this.countPairings(state, value));
  }

  /** Any card of the row is, given time. */
  #isFree(state: State, card: number): boolean {
    return (
      !isGone(state, card) && (card >= this.blockers.length || !(this.blockers[card] & ~state.low))
    );
  }

  /** If the pair has a card of the row, `other` is the first of those. */
  #pair(parent: State, card: number, other: number): State {
    const size = this.blockers.length;
    const state = {
      low: parent.low | lowBit(card) | lowBit(other),
      high: parent.high | highBit(card) | highBit(other),
      time: parent.time,
      parent,
      play: [this.#cards[card], this.#cards[other]] as const,
    };
    if (other < size) return state;
    const turned = parent.time % PASS;
    const isBuried = other < size + turned - 1;
    let wasteTop = other;
    while (wasteTop >= size && isGone(state, wasteTop)) wasteTop--;
    state.time += (isBuried ? PASS : 0) + wasteTop + 1 - size - turned;
    return state;
  }

  /** The pyramid is numbered from its peak, so the later card is the one that may lie on top. */
  #overlap(a: number, b: number): boolean {
    return !!(this.blockers[Math.min(a, b)] & lowBit(Math.max(a, b)));
  }
}
