import type { Position } from '../engine/position.js';
import type { GameRecord } from '../engine/record.js';
import type { Move } from '../engine/ruleset.js';

/** Who or what made a move. */
export type MoveCause = 'player' | 'script' | 'redo' | 'auto-finish' | 'show-me' | 'auto-play';

export type ErrorCode =
  | 'unknown-variant'
  | 'unknown-theme'
  | 'bad-seed'
  | 'bad-attribute'
  | 'bad-link'
  | 'bad-position'
  | 'bad-moves'
  | 'no-winnable-deal'
  | 'no-solver'
  | 'not-loaded'
  | 'unreadable-save'
  | 'storage-full';

/** Something that is wrong with what the host has asked for. */
export interface Fault {
  code: ErrorCode;
  message: string;
}

export interface WinFacts {
  mode: 'play' | 'puzzle';
  day: string | null;
  score: number;
  moveCount: number;
  elapsedMs: number;
  undoCount: number;
  hintCount: number;
  /** "Show me" has been used on this deal. */
  assisted: boolean;
  record: GameRecord;
}

/** Something that has just happened. For an undo, `before` and `after` are those of the move. */
export type SessionEvent =
  | { type: 'deal'; resumed: boolean; day: string | null }
  | {
      type: 'move';
      move: Move;
      before: Position;
      after: Position;
      moveCount: number;
      cause: MoveCause;
    }
  | { type: 'undo'; move: Move; before: Position; after: Position; moveCount: number }
  | ({ type: 'win' } & WinFacts)
  | { type: 'stuck'; moveCount: number }
  | { type: 'error'; code: ErrorCode; message: string }
  /** The table was cleared. */
  | { type: 'close' }
  /** The table shows another moment of its game. */
  | { type: 'jump' }
  /** The page was hidden or left, or the game was paused. */
  | { type: 'suspend' }
  /** A move was refused because the game has as many as a record can hold. */
  | { type: 'move-limit' }
  /** Results or preferences were written, which other games on the page should read again. */
  | { type: 'stored' }
  /** The clock has reached another second. */
  | { type: 'tick' };

/** Which game an event is about. `seed` is null for a game loaded from a layout. */
export interface GameIdentity {
  variant: string;
  seed: string | null;
}

/** An event, with the game that was on the table at the time. */
export type GameEvent = SessionEvent & GameIdentity;

export type Report = (event: SessionEvent) => void;

/** Whether a move has been made or taken back. */
export function isPlay({ type }: SessionEvent): boolean {
  return type === 'move' || type === 'undo';
}

/** Whether other cards now lie on the table, or lie differently. */
export function changesTable(event: SessionEvent): boolean {
  return ['deal', 'close', 'jump'].includes(event.type) || isPlay(event);
}

/** Whether a gesture, a search or a line that plays itself must now stop. */
export function interruptsPlay(event: SessionEvent): boolean {
  return changesTable(event) || event.type === 'suspend';
}
