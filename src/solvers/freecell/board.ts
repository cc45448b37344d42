import type { PileId } from '../../engine/piles.js';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { encode, heightOf, suitOf, type Code } from '../best-first/cards.js';
import {
  offsetOf,
  FIRST_FOUNDATION,
  NO_CARDS,
  PackedPiles,
  targetOf,
  type Support,
  type Play,
} from '../best-first/piles.js';

/** The free cells are packed as four more columns, ahead of the real ones. */
export const FIRST_FREE_CELL = FIRST_FOUNDATION + 4;
export const FIRST_TABLEAU = FIRST_FREE_CELL + 4;
const FREE_CELL: Support = -3;
/** In this order, the lowest bit of a suit is its colour. */
export const SUITS_BY_COLOR = 'CDSH';

function buildsOn(card: Code, below: Code): boolean {
  return heightOf(card) + 1 === heightOf(below) && !!((card ^ below) & 1);
}

export class FreeCellBoard extends PackedPiles {
  readonly #ids: PileId[];

  constructor(position: Position) {
    const kinds = ['foundation', 'cell', 'tableau'] as const;
    const piles = kinds.flatMap((kind) => pilesOf(position, kind));
    super([NO_CARDS, ...piles], FIRST_FREE_CELL, (card) => encode(card, 'A', SUITS_BY_COLOR));
    this.#ids = ['stock', ...piles.map(({ id }) => id)];
  }

  moveOf(play: Play): Move {
    const from = this.pileAt(offsetOf(play));
    const count = this.end(from) - offsetOf(play);
    return { from: this.#ids[from], to: this.#ids[targetOf(play)], count };
  }

  /** Whether a card lies on one that it builds on. */
  isSeated(offset: number, pile: number): boolean {
    return offset > this.start(pile) && buildsOn(this.bytes[offset], this.bytes[offset - 1]);
  }

  /** The most cards that could go to a column one by one, through the empty places. */
  longestMove(to: number): number {
    let length = 1;
    for (let pile = FIRST_FREE_CELL; pile < this.pileCount; pile++) {
      if (pile !== to && !this.size(pile)) length += pile < FIRST_TABLEAU ? 1 : length;
    }
    return length;
  }

  allows(offset: number, from: number, to: number): boolean {
    const card = this.bytes[offset];
    const count = this.end(from) - offset;
    const size = this.size(to);
    if (from < FIRST_FREE_CELL) return false;
    if (to < FIRST_FREE_CELL) {
      const isNext = heightOf(card) === size && (!size || suitOf(card) === suitOf(this.top(to)));
      return count === 1 && isNext;
    }
    if (to < FIRST_TABLEAU) return count === 1 && !size && from >= FIRST_TABLEAU;
    if (size && !buildsOn(card, this.top(to))) return false;
    while (++offset < this.end(from)) if (!this.isSeated(offset, from)) return false;
    return count === 1 || count <= this.longestMove(to);
  }

  override supportAt(offset: number, pile: number): Support {
    return pile >= FIRST_FREE_CELL && pile < FIRST_TABLEAU
      ? FREE_CELL
      : super.supportAt(offset, pile);
  }

  /** The foundations follow from the cards that are missing. */
  hash(multiplier: number, pinnedOnly: boolean): number {
    let sum = 0;
    for (let pile = FIRST_FREE_CELL; pile < this.pileCount; pile++) {
      let end = this.end(pile);
      while (pinnedOnly && this.isSeated(end - 1, pile)) end--;
      const kind = pile < FIRST_TABLEAU ? 0 : multiplier;
      sum = (sum + this.hashBytes(this.start(pile), end, kind, multiplier)) | 0;
    }
    return sum;
  }
}
