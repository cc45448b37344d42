import { TALON, type Board } from './board.js';
import { TWIN } from './cards.js';

// Two odd multipliers, for the two halves of a 64-bit fingerprint.
const FIRST_HALF = 0x9e3779b1 | 0;
const SECOND_HALF = 0x85ebca6b | 0;

function mix(hash: number, value: number, multiplier: number): number {
  hash = Math.imul(hash ^ value, multiplier);
  return hash ^ (hash >>> 15);
}

/**
 * A sum over the talon and the columns, so that the order of the columns does not count. The
 * foundations follow from the cards that are missing. `pinnedOnly` leaves out each column's run.
 */
function hashOf(board: Board, multiplier: number, pinnedOnly: boolean): number {
  // A play uses at most one redeal, so any beyond one for each card make no difference.
  const redeals = Math.min(board.redeals, board.size(TALON));
  const wasteEnd = board.talonIsOpen ? 1 : board.wasteEnd;
  let sum = 0;
  for (let pile = TALON; pile < board.pileCount; pile = pile ? pile + 1 : board.firstColumn) {
    const start = board.start(pile);
    let end = board.end(pile);
    let hash = pile === TALON ? mix(redeals << 8, wasteEnd, multiplier) : multiplier;
    while (pinnedOnly && pile !== TALON && end > start && board.isSeated(end - 1, pile)) end--;
    for (let cell = start; cell < end; cell++) {
      hash = mix(hash, board.cells[cell] | TWIN, multiplier);
    }
    sum = (sum + mix(hash, 0, multiplier)) | 0;
  }
  return sum;
}

/** A hash that is equal for mere rearrangements: the same pinned cards, talon and number at home. */
export function roughHashOf(board: Board): number {
  return hashOf(board, FIRST_HALF, true) + board.cardsOut;
}

/** A small number for each position met, 0 at first. Positions are told apart by fingerprint. */
export class Notes {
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
  add(board: Board): boolean {
    const room = this.#room;
    this.slotOf(board, false);
    return this.#room < room;
  }

  /** The position's index in `values`. A new position is given one. */
  slotOf(board: Board, pinnedOnly: boolean): number {
    const fingerprints = this.#fingerprints;
    const first = hashOf(board, FIRST_HALF, pinnedOnly);
    const second = hashOf(board, SECOND_HALF, pinnedOnly) | 1;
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
