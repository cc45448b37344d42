import type { PileId, PileKind } from '../../engine/piles.js';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { heightAt, slotOf, type Slot } from './slots.js';

export interface SlotPile {
  readonly id: PileId;
  /** Bottom to top. */
  readonly cards: Slot[];
}

/** The top card. NaN for an empty pile, so that it is next to no other card. */
export function topOf({ cards }: SlotPile): Slot {
  return cards.at(-1) ?? NaN;
}

function longestFirst(a: SlotPile, b: SlotPile): number {
  return b.cards.length - a.cards.length;
}

/**
 * A position that is changed in place, which is several times quicker than the engine's copying.
 * A method that returns a boolean makes one move if it can, and says whether it did.
 */
export class SuitRunsBoard {
  /** The moves made so far. */
  readonly moves: Move[] = [];
  readonly stock: SlotPile;
  readonly waste: SlotPile;
  /** Longest first, so a suit's higher foundation comes before its lower one. */
  readonly foundations: SlotPile[];
  /** Longest first, so long runs go up before short ones and an empty column is the last resort. */
  readonly columns: SlotPile[];

  constructor(position: Position) {
    const read = (kind: PileKind): SlotPile[] =>
      pilesOf(position, kind)
        .map(({ id, pieces }) => ({
          id,
          cards: pieces.map(({ card }) => slotOf(card, position.ruleset.baseRank)),
        }))
        .sort(longestFirst);
    [this.stock] = read('stock');
    [this.waste] = read('waste');
    this.foundations = read('foundation');
    this.columns = read('tableau');
  }

  turnStock(): boolean {
    return this.#move(this.stock, this.waste, 1);
  }

  toFoundation(from: SlotPile): boolean {
    const card = topOf(from);
    const to = this.foundations.find((pile) =>
      pile.cards.length ? topOf(pile) === card - 1 : heightAt(card) === 0,
    );
    return this.#move(from, to, 1);
  }

  /** Moves the last `count` cards of a pile onto a run, or else to an empty column. */
  toColumn(from: SlotPile, count = 1): boolean {
    const empty = this.columns.find((column) => !column.cards.length);
    return this.#move(from, this.#runEndingIn(topOf(from) + count) ?? empty, count);
  }

  /** Empties a column by moving its whole run onto another. */
  joinRuns(): boolean {
    return this.columns.some((from) =>
      this.#move(from, this.#runEndingIn(from.cards[0] + 1), from.cards.length),
    );
  }

  #runEndingIn(card: Slot): SlotPile | undefined {
    return this.columns.find((column) => topOf(column) === card);
  }

  #move(from: SlotPile, to: SlotPile | undefined, count: number): boolean {
    if (!to) return false;
    to.cards.push(...from.cards.splice(-count));
    this.moves.push({ from: from.id, to: to.id, count });
    this.foundations.sort(longestFirst);
    this.columns.sort(longestFirst);
    return true;
  }
}
