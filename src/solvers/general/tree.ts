import type { Search } from '../search.js';
import { cellOf, targetOf, TALON, type Board, type Play } from './board.js';
import { costOf, type Weights } from './estimate.js';
import { Frontier } from './frontier.js';
import { Notes, roughHashOf } from './notes.js';
import { listPlays } from './plays.js';
import type { RelaxedGame } from './relaxed.js';

/** A link says how a position is reached: its parent's number, then a play in these low bits. */
const PLAY_BITS = 13;
const PLAY_MASK = 2 ** PLAY_BITS - 1;
const WAITING_PLAYS_PER_POSITION = 8;
/** A position met in more arrangements than this no longer counts as a step forward. */
const FRESH_REPEATS = 10;

/** Winning plays, `lost` once every position has been tried, or undefined when out of room. */
type Outcome = Play[] | 'lost' | undefined;

/** Room for the positions that can be reached from one start. Searches use it in turn. */
export class Tree {
  readonly #board: Board;
  /** A copy of the board, from which each of its plays is taken back. */
  readonly #parent: Uint8Array;
  readonly #boards: Uint8Array;
  readonly #links: Int32Array;
  readonly #frontier: Frontier;

  /** The capacity is a power of two, up to 2 ** 18. */
  constructor(board: Board, capacity: number) {
    this.#board = board;
    this.#parent = board.cells.slice();
    this.#boards = new Uint8Array(capacity * board.cells.length);
    this.#boards.set(board.cells);
    this.#links = new Int32Array(capacity);
    this.#frontier = new Frontier(capacity * WAITING_PLAYS_PER_POSITION);
  }

  /**
   * Cyclic best-first search: it tries the best waiting play of each level, from the first level to
   * the last, again and again. The first sweep is a greedy game, and later ones reconsider early
   * choices as often as late ones. Plays wait but are never dropped, so `lost` is a proof.
   */
  *search(weights: Weights, relaxed?: RelaxedGame): Search<Outcome> {
    const board = this.#board;
    const frontier = this.#frontier;
    const capacity = this.#links.length;
    const seen = new Notes(capacity);
    const repeatCounts = new Uint16Array(capacity * 2);
    frontier.clear();
    this.#load(0);
    seen.add(board);
    yield;

    let node = 0;
    let level = 0;
    while (board.cardsOut) {
      const repeats = repeatCounts[roughHashOf(board) & (repeatCounts.length - 1)]++;
      const nextLevel = repeats < FRESH_REPEATS ? level + 1 : level;
      const plays = relaxed && (yield* relaxed.isLost(board)) ? [] : listPlays(board);
      const queued = this.#queue(node, plays, nextLevel, repeats, weights);
      if (!queued || ++node === capacity) return undefined;

      level++;
      do {
        yield;
        level = frontier.levelFrom(level);
        if (level < 0) return 'lost';
        const link = (this.#links[node] = frontier.pop(level));
        this.#load(link >> PLAY_BITS);
        board.make(link & PLAY_MASK);
      } while (!seen.add(board));
      this.#boards.set(board.cells, node * board.cells.length);
    }
    return this.#playsTo(node);
  }

  /** Queues the plays of the position on the board. False if there is no room. */
  #queue(node: number, plays: Play[], level: number, repeats: number, weights: Weights): boolean {
    const board = this.#board;
    const costs: number[] = [];
    let total = repeats * weights.repeat;
    for (let pile = TALON; pile < board.pileCount; pile++) {
      total += costs[pile] = costOf(board, pile, weights);
    }
    this.#parent.set(board.cells);
    for (const play of plays) {
      const from = board.pileAt(cellOf(play));
      const to = targetOf(play);
      board.make(play);
      const after = costOf(board, from, weights) + costOf(board, to, weights);
      const cost = total - costs[from] - costs[to] + after;
      if (!this.#frontier.push(level, cost, (node << PLAY_BITS) | play)) return false;
      board.cells.set(this.#parent);
    }
    return true;
  }

  #load(node: number): void {
    const { cells } = this.#board;
    const boards = this.#boards;
    const { length } = cells;
    for (let cell = 0; cell < length; cell++) cells[cell] = boards[node * length + cell];
  }

  #playsTo(node: number): Play[] {
    const plays: Play[] = [];
    for (; node; node = this.#links[node] >> PLAY_BITS) plays.push(this.#links[node] & PLAY_MASK);
    return plays.reverse();
  }
}
