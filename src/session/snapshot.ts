import type { Day } from '../engine/days.js';
import type { OnDemand } from '../engine/on-demand.js';
import { isWon } from '../engine/position.js';
import type { GameTitle, Ruleset } from '../engine/ruleset.js';
import type { Tier } from '../solvers/coach/types.js';
import type { History } from '../storage/history.js';
import type { Preferences } from '../storage/preferences.js';
import type { SavedGame } from '../storage/saved-game.js';
import type { GameList } from '../storage/site-data.js';
import type { Summary } from '../storage/statistics.js';
import type { Advice } from './advice/advice.js';
import { isStarted, type Game } from './play/game.js';
import type { PlaybackCause } from './play/playback.js';
import type { StorageTrouble } from './saving/profile.js';
import type { Feature, Mode } from './setup.js';

/** A saved game, with its title if this page can play it. */
export type ListedGame = SavedGame & { title?: GameTitle };

/** Everything about a session at one moment. It never changes. */
export interface Snapshot {
  /** The id of the game, or the name that the host gave when there is no such game. */
  readonly variant: string;
  /** Undefined when there is no such game, or its rules have not come. */
  readonly ruleset?: Ruleset;
  /** Code that the session needs, and that has yet to be fetched. */
  readonly awaits?: OnDemand;
  /** Undefined, too, while a deal is being searched for. */
  readonly game?: Game;
  /** Undefined in ordinary play. */
  readonly mode?: Mode;
  /** The cards can be read but not moved, as in a replay. */
  readonly isFrozen?: boolean;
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
  /** The player has never made a move in this variant. */
  readonly isNewcomer: boolean;
  /** Read from storage when it is first looked at, so that a move never waits for it. */
  readonly statistics: Summary;
  readonly historyOf: (variant: string) => History;
  /** The variant's history as it was before this game's win, if that may have set a best. */
  readonly historyBeforeWin?: History;
  /** The site's other games. Also read only when it is looked at. */
  readonly savedGames: Record<keyof GameList, ListedGame[]>;
  /** For a short while: the game just given up, or the one that the page's own deal displaced. */
  readonly replaced?: SavedGame;
  readonly storageTrouble?: StorageTrouble;

  readonly preferences: Preferences;
  /** The host allows only fair hints. */
  readonly fairOnly: boolean;
  readonly disabled: readonly Feature[];
  /** The games that the menu offers, with the page's own among them. */
  readonly offered: readonly GameTitle[];
}

/** The number of moves at which the table is shown, while the player looks back. */
export function lookedBackTo({ advice }: Snapshot): number | undefined {
  return advice?.kind === 'look-back' ? advice.moveCount : undefined;
}

/** What a host's own header needs to know. */
export interface GameState {
  variant: string;
  seed: string | null;
  /** Null unless it is a daily deal. */
  day: string | null;
  mode: Mode;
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
  const { variant, game, canFinish, score, mode = 'play' } = snapshot;
  const moveCount = game?.moveCount ?? 0;
  return {
    variant,
    seed: game?.seed ?? null,
    day: game?.day ?? null,
    mode,
    status: statusOf(snapshot),
    moveCount,
    elapsedMs,
    canUndo: moveCount > 0,
    canRedo: moveCount < (game?.moves.length ?? 0),
    canFinish,
    score,
  };
}
