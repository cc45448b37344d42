import type { Pile } from '../../engine/piles.js';
import type { HomeCounts } from '../../games/common.js';
import { FACE_DOWN, suitOf, type Code } from './cards.js';

/** The cards still to be turned or dealt. */
export const TALON = 0;
export const FIRST_FOUNDATION = 1;

/** A card's offset and the pile it goes to, in one number. It includes any turns of the stock. */
export type Play = number;

export function playOf(offset: number, to: number): Play {
  return offset * 32 + to;
}

export function offsetOf(play: Play): number {
  return play >> 5;
}

export function targetOf(play: Play): number {
  return play & 31;
}

/** What a card lies on: another card, or a negative number for a kind of empty place. */
export type Support = number;

export const HOME: Support = -1;
export const EMPTY_COLUMN: Support = -2;

export const NO_CARDS = { pieces: [], hidden: 0 };

export function mix(hash: number, value: number, multiplier: number): number {
  hash = Math.imul(hash ^ value, multiplier);
  return hash ^ (hash >>> 15);
}

/**
 * A position packed into bytes, so that a search can copy and change it without allocating.
 * The piles are the talon, the foundations, then the columns. Each family adds its own rules.
 */
export abstract class PackedPiles {
  readonly firstColumn: number;
  readonly pileCount: number;
  /** Where each pile starts and the last one ends; the cards; whatever else a family keeps. */
  readonly bytes: Uint8Array;
  protected readonly cardsEnd: number;
  /** The bits of a code that only tell copies of one card apart. */
  readonly #copyBits: number;

  constructor(
    piles: Pick<Pile, 'pieces' | 'hidden'>[],
    firstColumn: number,
    encode: (card: string) => Code,
    suitCount = 4,
    extraBytes = 0,
  ) {
    this.pileCount = piles.length;
    this.firstColumn = firstColumn;
    this.#copyBits = 8 - suitCount;
    const bounds = [piles.length + 1];
    const cards: Code[] = [];
    const met = new Set<Code>();
    for (const { pieces, hidden } of piles) {
      pieces.forEach(({ card }, index) => {
        let code = encode(card);
        while (met.has(code)) code += suitCount;
        met.add(code);
        cards.push(code + (index < hidden ? FACE_DOWN : 0));
      });
      bounds.push(bounds[0] + cards.length);
    }
    this.cardsEnd = bounds[piles.length];
    this.bytes = new Uint8Array(this.cardsEnd + extraBytes);
    this.bytes.set([...bounds, ...cards]);
  }

  /** Whether the card at an offset, with any that lie on it, may go from its pile to another. */
  abstract allows(offset: number, from: number, to: number): boolean;

  /**
   * Equal for positions that the rules do not tell apart. Each multiplier gives another hash.
   * `pinnedOnly` leaves out the cards that lie where a player could have put them.
   */
  abstract hash(multiplier: number, pinnedOnly: boolean): number;

  get cardsOut(): number {
    return this.size(TALON) + this.cardsEnd - this.start(this.firstColumn);
  }

  start(pile: number): number {
    return this.bytes[pile];
  }

  end(pile: number): number {
    return this.bytes[pile + 1];
  }

  size(pile: number): number {
    return this.end(pile) - this.start(pile);
  }

  /** Only for a pile that has cards. */
  top(pile: number): Code {
    return this.bytes[this.end(pile) - 1];
  }

  /** For each suit, the number of cards on its lowest foundation. Not for Spider, which has one. */
  homeCounts(): HomeCounts {
    const hasOneDeck = this.firstColumn === FIRST_FOUNDATION + 4;
    const counts = [0, 0, 0, 0];
    const twins = [0, 0, 0, 0];
    for (let pile = FIRST_FOUNDATION; pile < this.firstColumn; pile++) {
      const size = this.size(pile);
      if (!size) continue;
      const suit = suitOf(this.top(pile));
      counts[suit] = hasOneDeck ? size : Math.min(size, twins[suit]);
      twins[suit] = size;
    }
    return counts;
  }

  pileAt(offset: number): number {
    let pile = TALON;
    while (offset >= this.end(pile)) pile++;
    return pile;
  }

  /** What a card at this offset of a foundation or column lies on. */
  supportAt(offset: number, pile: number): Support {
    if (pile < this.firstColumn) return HOME;
    return offset > this.start(pile) ? this.bytes[offset - 1] : EMPTY_COLUMN;
  }

  /** Makes a play without checking it. */
  make(play: Play): void {
    const offset = offsetOf(play);
    const from = this.pileAt(offset);
    if (offset > this.start(from)) this.bytes[offset - 1] &= ~FACE_DOWN;
    this.carry(offset, this.end(from) - offset, from, targetOf(play));
  }

  /** Puts cards on the end of another pile. The cards in between shift along to make room. */
  protected carry(offset: number, count: number, from: number, to: number): void {
    const { bytes } = this;
    while (count--) {
      const card = bytes[offset];
      const end = this.end(to);
      if (from < to) {
        bytes.copyWithin(offset, offset + 1, end)[end - 1] = card;
        for (let pile = from + 1; pile <= to; pile++) bytes[pile]--;
      } else {
        bytes.copyWithin(end + 1, end, offset++)[end] = card;
        for (let pile = to + 1; pile <= from; pile++) bytes[pile]++;
      }
    }
  }

  /** A hash of a row of bytes. Summed over the columns, it ignores their order. */
  protected hashBytes(start: number, end: number, hash: number, multiplier: number): number {
    const { bytes } = this;
    const copyBits = this.#copyBits;
    for (let offset = start; offset < end; offset++)
      hash = mix(hash, bytes[offset] | copyBits, multiplier);
    return mix(hash, 0, multiplier);
  }
}
