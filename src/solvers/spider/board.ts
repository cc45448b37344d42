import { SUIT_SIZE } from '../../engine/cards.js';
import { pileOf, pilesOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { encode, heightOf, type Code } from '../best-first/cards.js';
import {
  offsetOf,
  EMPTY_COLUMN,
  FIRST_FOUNDATION,
  NO_CARDS,
  PackedPiles,
  playOf,
  TALON,
  targetOf,
  type Support,
  type Play,
} from '../best-first/piles.js';

/** All completed runs share one foundation. */
export const FIRST_COLUMN = FIRST_FOUNDATION + 1;
const COLUMN_COUNT = 10;

/** Never true of a face-down card below, because the shift keeps that bit. */
function buildsOn(card: Code, below: Code): boolean {
  return (card >> 3) + 1 === below >> 3;
}

/** The talon is the stock, bottom to top. A deal is a play of its top card to the foundation. */
export class SpiderBoard extends PackedPiles {
  /** The bits of a code that hold its suit. */
  readonly suitBits: number;

  constructor(position: Position) {
    const suits = [...new Set(position.ruleset.pack.map((card) => card[1]))].join('');
    const stock = { ...pileOf(position, 'stock'), hidden: 0 };
    const piles = [stock, NO_CARDS, ...pilesOf(position, 'tableau')];
    super(piles, FIRST_COLUMN, (card) => encode(card, 'A', suits), suits.length);
    this.suitBits = suits.length - 1;
  }

  moveOf(play: Play): Move {
    const from = this.pileAt(offsetOf(play));
    if (from === TALON) {
      return { from: 'stock', to: 'tableau-0', count: Math.min(this.size(TALON), COLUMN_COUNT) };
    }
    return {
      from: `tableau-${from - FIRST_COLUMN}`,
      to: `tableau-${targetOf(play) - FIRST_COLUMN}`,
      count: this.end(from) - offsetOf(play),
    };
  }

  /** The play that deals from the stock, if that is allowed. */
  get deal(): Play | undefined {
    if (!this.size(TALON)) return undefined;
    const mayLeaveGaps = this.cardsOut - this.size(TALON) < COLUMN_COUNT;
    for (let column = FIRST_COLUMN; column < this.pileCount; column++) {
      if (!this.size(column) && !mayLeaveGaps) return undefined;
    }
    return playOf(this.end(TALON) - 1, FIRST_FOUNDATION);
  }

  /** The first offset of the same-suit run that ends a column. Only for a column that has cards. */
  runStart(column: number): number {
    const { bytes, suitBits } = this;
    const start = this.start(column);
    let offset = this.end(column) - 1;
    while (offset > start && buildsOn(bytes[offset], bytes[offset - 1])) {
      if ((bytes[offset] ^ bytes[offset - 1]) & suitBits) break;
      offset--;
    }
    return offset;
  }

  allows(offset: number, from: number, to: number): boolean {
    if (from < FIRST_COLUMN || to < FIRST_COLUMN) return playOf(offset, to) === this.deal;
    const fits = !this.size(to) || buildsOn(this.bytes[offset], this.top(to));
    return fits && offset >= this.runStart(from);
  }

  /** Empty columns differ, because each will be dealt its own cards. */
  override supportAt(offset: number, pile: number): Support {
    const support = super.supportAt(offset, pile);
    return support === EMPTY_COLUMN ? support - pile : support;
  }

  override make(play: Play): void {
    if (offsetOf(play) >= this.end(TALON)) {
      super.make(play);
    } else {
      for (let column = FIRST_COLUMN; column < this.pileCount && this.size(TALON); column++) {
        this.carry(this.end(TALON) - 1, 1, TALON, column);
      }
    }
    for (let column = FIRST_COLUMN; column < this.pileCount; column++) {
      while (this.#endsInWholeRun(column)) {
        super.make(playOf(this.end(column) - SUIT_SIZE, FIRST_FOUNDATION));
      }
    }
  }

  /** The order of the columns counts until the last deal, so each starts from its own number. */
  hash(multiplier: number, pinnedOnly: boolean): number {
    const { bytes } = this;
    const stockSize = this.size(TALON);
    let sum = 0;
    for (let column = FIRST_COLUMN; column < this.pileCount; column++) {
      const start = this.start(column);
      let end = this.end(column);
      while (pinnedOnly && end > start + 1 && buildsOn(bytes[end - 1], bytes[end - 2])) end--;
      const seed = multiplier + (stockSize && (stockSize * 16 + column) << 8);
      sum = (sum + this.hashBytes(start, end, seed, multiplier)) | 0;
    }
    return sum;
  }

  #endsInWholeRun(column: number): boolean {
    if (this.size(column) < SUIT_SIZE || heightOf(this.top(column))) return false;
    return this.end(column) - this.runStart(column) === SUIT_SIZE;
  }
}
