import { SUIT_SIZE, SUITS } from '../../engine/cards.js';
import type { PileId, PileKind } from '../../engine/piles.js';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { buildsOn, type ColumnRules } from '../../games/common.js';
import { encode, heightOf, suitOf, type Code } from './cards.js';
import { FIRST_FOUNDATION, NO_CARDS, offsetOf, PackedPiles, targetOf, type Play } from './piles.js';

/** In this order, the lowest bit of a suit is its colour. */
export const SUITS_BY_COLOR = 'CDSH';
const KINDS: PileKind[] = ['foundation', 'cell', 'tableau'];

/** A game of one deck and no stock. Any cells are packed as more columns, ahead of the real ones. */
export abstract class OneDeckBoard extends PackedPiles {
  readonly rules: ColumnRules;
  readonly #ids: PileId[];
  /** Whether two suits build on each other, by the bits in which they differ. */
  readonly #suitsFit: boolean[];

  constructor(position: Position, rules: ColumnRules) {
    const piles = KINDS.flatMap((kind) => pilesOf(position, kind));
    super([NO_CARDS, ...piles], FIRST_FOUNDATION + SUITS.length, (card) =>
      encode(card, 'A', SUITS_BY_COLOR),
    );
    this.rules = rules;
    this.#ids = ['stock', ...piles.map(({ id }) => id)];
    this.#suitsFit = [...SUITS_BY_COLOR].map((suit) => buildsOn(rules, 'A' + suit, '2C'));
  }

  moveOf(play: Play): Move {
    const from = this.pileAt(offsetOf(play));
    const count = this.end(from) - offsetOf(play);
    return { from: this.#ids[from], to: this.#ids[targetOf(play)], count };
  }

  /** Never true of a face-down card and a face-up one, because the shift keeps that bit. */
  buildsOn(card: Code, below: Code): boolean {
    return (card >> 3) + 1 === below >> 3 && this.#suitsFit[suitOf(card ^ below)];
  }

  /** Whether a card lies on one that it builds on. */
  isSeated(offset: number, pile: number): boolean {
    return offset > this.start(pile) && this.buildsOn(this.bytes[offset], this.bytes[offset - 1]);
  }

  protected fitsFoundation(card: Code, pile: number): boolean {
    const size = this.size(pile);
    return heightOf(card) === size && (!size || suitOf(card) === suitOf(this.top(pile)));
  }

  protected fitsColumn(card: Code, pile: number): boolean {
    if (this.size(pile)) return this.buildsOn(card, this.top(pile));
    return this.rules.emptyColumn === 'any' || heightOf(card) === SUIT_SIZE - 1;
  }
}
