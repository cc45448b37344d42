import type { PackedPiles } from './piles.js';

type Hashable = Pick<PackedPiles, 'hash'>;

// Two odd multipliers, for the two halves of a 64-bit fingerprint.
const FIRST_HALF = 0x9e3779b1 | 0;
const SECOND_HALF = 0x85ebca6b | 0;

/** A hash that is equal for mere rearrangements: the same pinned cards, talon and number at home. */
export function roughHashOf(board: PackedPiles): number {
  return board.hash(FIRST_HALF, true) + board.cardsOut;
}

/** A small number for each position met, 0 at first. Positions are told apart by fingerprint. */
export class TranspositionTable {
  readonly values: Uint8Array;
  /** Pairs of halves, at most half full. The second half is never 0, which marks a free slot. */
  readonly #fingerprints: Int32Array;
  #room: number;

  /** The capacity is a power of two. */
  constructor(capacity: number) {
    this.values = new Uint8Array(capacity * 2);
    this.#fingerprints = new Int32Array(capacity * 4);
    this.#room = capacity;
  }

  get isFull(): boolean {
    return this.#room <= 0;
  }

  /** False if the position was already there. */
  add(board: Hashable): boolean {
    const room = this.#room;
    this.slotOf(board, false);
    return this.#room < room;
  }

  /** The position's index in `values`. A new position is given one. */
  slotOf(board: Hashable, pinnedOnly: boolean): number {
    const fingerprints = this.#fingerprints;
    const first = board.hash(FIRST_HALF, pinnedOnly);
    const second = board.hash(SECOND_HALF, pinnedOnly) | 1;
    let at = first << 1;
    for (; fingerprints[(at &= fingerprints.length - 1) + 1]; at += 2) {
      if (fingerprints[at] === first && fingerprints[at + 1] === second) return at >> 1;
    }
    fingerprints[at] = first;
    fingerprints[at + 1] = second;
    this.#room--;
    return at >> 1;
  }
}
