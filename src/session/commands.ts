import type { Day } from '../engine/days.js';
import type { Move } from '../engine/ruleset.js';
import type { Preferences } from '../storage/preferences.js';
import type { SavedGame } from '../storage/saved-game.js';
import type { Hint } from './advice/advice.js';
import type { Setup } from './setup.js';

/** What can keep the player from the table. Each stops the clock. */
export interface Absence {
  /** The page is hidden, or the element is not on it. */
  away: boolean;
  /** The element is on the page, but not displayed. */
  outOfSight: boolean;
  inDialog: boolean;
}

/** Everything that can be asked of a session. */
export type Command =
  | { type: 'setup'; setup: Setup }
  | { type: 'absence'; changes: Partial<Absence> }
  /** Storage or the date may have changed. */
  | { type: 'catch-up' }
  | { type: 'pause'; paused: boolean }
  // Playing
  | { type: 'move'; move: Move; cause: 'player' | 'script' }
  | { type: 'undo'; backTo?: number }
  | { type: 'redo' }
  | { type: 'finish' }
  | { type: 'show-me' }
  | { type: 'stop' }
  // Dealing
  | { type: 'new-game'; seed?: unknown }
  | { type: 'open-deal'; variant: string; seed: string }
  | { type: 'daily'; day?: Day }
  | { type: 'switch'; variant: string }
  | { type: 'restart' }
  | { type: 'resume'; game: SavedGame }
  /** The deal has been passed on, so it must outlast a reload even with no moves in it. */
  | { type: 'keep' }
  | { type: 'load'; input: unknown; isEntered?: boolean }
  /** Replays the game on the table. Only a session with modes can. */
  | { type: 'watch' }
  // Advice
  | { type: 'hint'; reply?: (hint: Hint) => void }
  | { type: 'odds' }
  | { type: 'look-back' }
  | { type: 'dismiss-advice' }
  // The player's data
  | { type: 'prefer'; choices: Partial<Preferences> }
  | { type: 'reset-statistics' }
  | { type: 'clear-oldest' }
  | { type: 'import'; data: unknown };
