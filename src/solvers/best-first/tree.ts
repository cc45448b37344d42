import type { Search } from '../search.js';
import { Frontier } from './frontier.js';
import { TranspositionTable, roughHashOf } from './transposition-table.js';
import type { PackedPiles, Play } from './piles.js';

/** A link says how a position is reached: its parent's number, then a play in these low bits. */
const PLAY_BITS = 13;
const PLAY_MASK = 2 ** PLAY_BITS - 1;
const WAITING_PLAYS_PER_POSITION = 8;

/** Puts a play in line at a level, with the estimated distance to a win after it. */
export type Queue = (play: Play, level: number, cost: number) => void;

/**
 * Queues the plays of the position on the board, and leaves the board as it was. `repeats` counts
 * the mere rearrangements of the position that came before. Long work is returned as a search.
 */
export type Guide = (queue: Queue, level: number, repeats: number) => Search<void> | void;

/** Winning plays, `lost` once every position has been tried, or undefined when out of room. */
export type SearchOutcome = Play[] | 'lost' | undefined;

/** Room for the positions that can be reached from one start. Searches use it in turn. */
export class Tree {
  readonly #board: PackedPiles;
  readonly #boards: Uint8Array;
  readonly #links: Int32Array;
  readonly #frontier: Frontier;

  /** The capacity is a power of two, up to 2 ** 18. */
  constructor(board: PackedPiles, capacity: number) {
    this.#board = board;
    this.#boards = new Uint8Array(capacity * board.bytes.length);
    this.#boards.set(board.bytes);
    this.#links = new Int32Array(capacity);
    this.#frontier = new Frontier(capacity * WAITING_PLAYS_PER_POSITION);
  }

  /**
   * Cyclic best-first search: it tries the best waiting play of each level, from the first level to
   * the last, again and again. The first sweep is a greedy game, and later ones reconsider early
   * choices as often as late ones. Plays wait but are never dropped, so `lost` is a proof.
   */
  *search(guide: Guide): Search<SearchOutcome> {
    const board = this.#board;
    const frontier = this.#frontier;
    const capacity = this.#links.length;
    const seen = new TranspositionTable(capacity);
    const repeatCounts = new Uint16Array(capacity * 2);
    frontier.clear();
    this.#load(0);
    seen.add(board);
    yield;

    let node = 0;
    let level = 0;
    let isFull = false;
    const queue: Queue = (play, playLevel, cost) => {
      if (!frontier.push(playLevel, cost, (node << PLAY_BITS) | play)) isFull = true;
    };
    while (board.cardsOut) {
      const repeats = repeatCounts[roughHashOf(board) & (repeatCounts.length - 1)]++;
      const work = guide(queue, level, repeats);
      if (work) yield* work;
      if (isFull || ++node === capacity) return undefined;

      level++;
      do {
        yield;
        level = frontier.levelFrom(level);
        if (level < 0) return 'lost';
        const link = (this.#links[node] = frontier.pop(level));
        this.#load(link >> PLAY_BITS);
        board.make(link & PLAY_MASK);
      } while (!seen.add(board));
      this.#boards.set(board.bytes, node * board.bytes.length);
    }
    return this.#playsTo(node);
  }

  #load(node: number): void {
    const { bytes } = this.#board;
    const boards = this.#boards;
    const { length } = bytes;
    for (let offset = 0; offset < length; offset++) bytes[offset] = boards[node * length + offset];
  }

  #playsTo(node: number): Play[] {
    const plays: Play[] = [];
    for (; node; node = this.#links[node] >> PLAY_BITS) plays.push(this.#links[node] & PLAY_MASK);
    return plays.reverse();
  }
}
