import type { Day } from '../engine/days.js';
import { isWon } from '../engine/position.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Tier } from '../solvers/coach/types.js';
import type { Preferences } from '../storage/preferences.js';
import type { Statistics } from '../storage/results.js';
import type { Advice } from './advice.js';
import type { Choices } from './choices.js';
import { isStarted, type Game } from './game.js';
import type { PlaybackCause } from './playback.js';
import type { Feature } from './setup.js';

/** A saved game with moves in it, other than the one on the table. */
export interface UnfinishedGame {
  readonly id: string;
  readonly day: Day | null;
  readonly moveCount: number;
  readonly playedAt: number;
}

/** Everything about a session at one moment. It never changes. */
export interface Snapshot {
  /** The id of the game, or the name that the host gave when there is no such game. */
  readonly variant: string;
  /** Undefined when there is no such game. */
  readonly ruleset?: Ruleset;
  /** Undefined, too, while a deal is being searched for. */
  readonly game?: Game;
  /** What the player may do with the cards. There whenever `game` is. */
  readonly choices?: Choices;
  readonly elapsedMs: number;
  readonly score: number;
  /** Who has paused the game, if anyone has. */
  readonly pausedBy?: 'player' | 'host';
  readonly stuck: boolean;
  readonly canFinish: boolean;
  readonly playback?: PlaybackCause;
  readonly advice?: Advice;
  readonly thinking: boolean;
  /** How hard the deal was, once it is won and has been rated. */
  readonly tier?: Tier;

  readonly today: Day;
  /** The page's own deal is the daily one, whichever day it is. */
  readonly isDailyPage: boolean;
  readonly statistics: Statistics;
  /** The one played last comes first. */
  readonly unfinished: readonly UnfinishedGame[];
  /** The page has just opened its own deal in the place of this game. */
  readonly displaced?: UnfinishedGame;
  readonly storageIsFull: boolean;

  readonly preferences: Preferences;
  /** The host allows only fair hints. */
  readonly fairOnly: boolean;
  readonly disabled: readonly Feature[];
  /** The games that the menu offers. */
  readonly offered: readonly Ruleset[];
}

/** What a host's own header needs to know. */
export interface GameState {
  variant: string;
  seed: string | null;
  /** Null unless it is a daily deal. */
  day: string | null;
  status: 'ready' | 'playing' | 'paused' | 'stuck' | 'won';
  moveCount: number;
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  score: number;
}

function statusOf({ game, pausedBy, stuck }: Snapshot): GameState['status'] {
  if (game && isWon(game.position)) return 'won';
  if (pausedBy) return 'paused';
  if (stuck) return 'stuck';
  return game && isStarted(game) ? 'playing' : 'ready';
}

export function stateOf(snapshot: Snapshot, elapsedMs = snapshot.elapsedMs): GameState {
  const { variant, game, canFinish, score } = snapshot;
  const moveCount = game?.moveCount ?? 0;
  return {
    variant,
    seed: game?.seed ?? null,
    day: game?.day ?? null,
    status: statusOf(snapshot),
    moveCount,
    elapsedMs,
    canUndo: moveCount > 0,
    canRedo: moveCount < (game?.moves.length ?? 0),
    canFinish,
    score,
  };
}
