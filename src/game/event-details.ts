import type { Card } from '../engine/cards.js';
import type { Move } from '../engine/ruleset.js';
import type { GameRecord } from '../engine/record.js';

/** Who or what made a move. */
export type MoveCause = 'player' | 'script' | 'redo' | 'auto-finish' | 'show-me';

export type ErrorCode =
  'unknown-variant' | 'unknown-theme' | 'bad-seed' | 'no-winnable-deal' | 'unreadable-save';

/** In the detail of every event. `seed` is null for a game loaded from a layout. */
export interface GameIdentity {
  variant: string;
  seed: string | null;
}

/** What each event's detail holds besides the game's identity. */
export interface EventFacts {
  deal: { resumed: boolean };
  move: Move & { cards: Card[]; cause: MoveCause; moveCount: number };
  undo: Move & { cards: Card[]; moveCount: number };
  win: {
    moveCount: number;
    elapsedMs: number;
    undoCount: number;
    hintCount: number;
    /** "Show me" made some of the moves. */
    assisted: boolean;
    record: GameRecord;
  };
  stuck: { moveCount: number };
  'game-error': { code: ErrorCode; message: string };
}

export type EventName = keyof EventFacts;
