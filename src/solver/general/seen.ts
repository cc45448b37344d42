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
function hashOf(board: Board, multiplier: number, pinnedOnly = false): number {
  const talonSize = board.size(TALON);
  // With a redeal for each of its cards, a talon turned one at a time is all within reach.
  const redeals = Math.min(board.redeals, talonSize);
  const wasteEnd = redeals === talonSize && board.rules.turn === 1 ? 1 : board.wasteEnd;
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

/** Remembers the positions that a search has met, as fingerprints. */
export class Seen {
  /** Pairs of halves, at most half full. The second half is never 0, which marks a free slot. */
  readonly #slots: Int32Array;
  readonly #rearrangements: Uint16Array;

  /** The capacity is a power of two. */
  constructor(capacity: number) {
    this.#slots = new Int32Array(capacity * 4);
    this.#rearrangements = new Uint16Array(capacity * 2);
  }

  /** False if the position was already there. */
  add(board: Board): boolean {
    const slots = this.#slots;
    const first = hashOf(board, FIRST_HALF);
    const second = hashOf(board, SECOND_HALF) | 1;
    let slot = first << 1;
    for (; slots[(slot &= slots.length - 1) + 1]; slot += 2) {
      if (slots[slot] === first && slots[slot + 1] === second) return false;
    }
    slots[slot] = first;
    slots[slot + 1] = second;
    return true;
  }

  /** Roughly how many earlier calls had the same pinned cards, talon and number of cards out. */
  countRepeat(board: Board): number {
    const counts = this.#rearrangements;
    return counts[(hashOf(board, FIRST_HALF, true) + board.cardsOut) & (counts.length - 1)]++;
  }
}
