import { checkSeed } from '../engine/seed.js';
import { toLayout, type Layout } from '../engine/layout.js';
import { applyMove } from '../engine/moves.js';
import type { Move } from '../engine/ruleset.js';
import { isWon, type Position } from '../engine/position.js';
import { positionsOf, RECORD_VERSION, type GameRecord } from '../engine/record.js';
import type { Ruleset } from '../engine/ruleset.js';
import { requireRuleset } from '../games/catalog.js';
import { Clock } from './clock.js';

/** The record of a game that has no moves yet. */
export function blankRecord(variant: string, start: string | Layout): GameRecord {
  const origin = typeof start === 'string' ? { seed: start } : { seed: null, layout: start };
  return { version: RECORD_VERSION, variant, ...origin, moves: [], elapsedMs: 0 };
}

function copyMove({ from, to, count }: Move): Move {
  return { from, to, count };
}

/** One game being played: its history, its clock and its tallies. */
export class Game {
  readonly seed: string | null;
  readonly clock: Clock;
  /** `positions[n]` follows n moves. Those past `moveCount` are waiting to be redone. */
  readonly positions: Position[];
  moveCount: number;
  undoCount: number;
  hintCount: number;
  /** Stays true when the winning move is taken back, so that a game is won only once. */
  hasBeenWon: boolean;
  assisted: boolean;
  readonly #moves: Move[];
  #joined: number[];

  /** Throws, naming the cause, if the record is bad. */
  constructor(record: GameRecord, now: () => number) {
    this.positions = positionsOf(record, requireRuleset);
    this.seed = record.layout ? null : checkSeed(record.seed);
    this.clock = new Clock(now, record.elapsedMs ?? 0);
    this.moveCount = record.moves.length;
    this.undoCount = record.undoCount ?? 0;
    this.hintCount = record.hintCount ?? 0;
    this.hasBeenWon = record.won === true || isWon(this.position);
    this.assisted = record.assisted === true;
    this.#moves = [...record.moves, ...(record.undone ?? [])].map(copyMove);
    this.#joined = [...(record.joined ?? [])];
  }

  get position(): Position {
    return this.positions[this.moveCount];
  }

  get variant(): Ruleset {
    return this.position.ruleset;
  }

  get started(): boolean {
    return this.#moves.length > 0;
  }

  /** Whether dealing again would throw away work. */
  get inProgress(): boolean {
    return this.started && !this.hasBeenWon;
  }

  get canRedo(): boolean {
    return this.moveCount < this.#moves.length;
  }

  /** Whether the history stands inside a group of moves that undo and redo as one. */
  get insideGroup(): boolean {
    return this.#joined.includes(this.moveCount);
  }

  /** Makes a legal move. A `joined` move is undone along with the one before it. */
  play(move: Move, joined: boolean): void {
    const next = applyMove(this.position, move);
    const index = this.moveCount++;
    this.#moves.splice(index, Infinity, copyMove(move));
    this.positions.splice(index + 1, Infinity, next);
    this.#joined = this.#joined.filter((other) => other < index);
    if (joined) this.#joined.push(index);
  }

  stepBack(): Move {
    return this.#moves[--this.moveCount];
  }

  stepForward(): Move {
    return this.#moves[this.moveCount++];
  }

  /** The record of this deal before any move. */
  toBlankRecord(): GameRecord {
    return blankRecord(this.variant.id, this.seed ?? toLayout(this.positions[0]));
  }

  toRecord(): GameRecord {
    const moves = this.#moves.map(copyMove);
    return {
      ...this.toBlankRecord(),
      undone: moves.splice(this.moveCount),
      moves,
      joined: [...this.#joined],
      elapsedMs: this.clock.elapsedMs,
      undoCount: this.undoCount,
      hintCount: this.hintCount,
      won: this.hasBeenWon,
      assisted: this.assisted,
    };
  }
}
