import type { Day } from '../engine/days.js';
import type { GameRecord } from '../engine/record.js';
import type { GameTitle } from '../engine/ruleset.js';
import type { PagePlace } from '../storage/bookmarks.js';
import type { Preferences } from '../storage/preferences.js';

/** What a host can keep the player from using. */
export const FEATURES = ['hint', 'show-me', 'undo', 'new', 'restart'] as const;
export type Feature = (typeof FEATURES)[number];

/** What the element does with its position and its moves. */
export type Mode = 'play' | 'diagram' | 'replay' | 'puzzle';

/** The attributes that ask for a position or a mode, as the host wrote them. */
export type WrittenOptions = Record<'mode' | 'position' | 'moves' | 'moveLimit' | 'mark', unknown>;

/** What the host's page asks for, once it has been checked. */
export interface Setup {
  /** An id or a display name, which may be unknown. */
  variant: string;
  /** The page's own deal. Empty when it has none. */
  seed: string;
  /** The page's own deal is a daily one: of `day`, or else of today. */
  daily: boolean;
  day?: Day;
  timeZone?: string;
  /** The deal that the visitor's link names. */
  link?: { variant: string; seed: string };
  /** Only if any of them is used, or the link has moves. A session leaves them to `modes`. */
  written?: WrittenOptions;
  /** The page's own deal, where that is a position or has moves made, and a name for it. */
  start?: { name: string; record: GameRecord };
  /** The games that the player may switch between. */
  games: readonly GameTitle[];
  /** Undefined until the element is on a page. */
  pagePlace?: PagePlace;
  /** What holds until the player chooses otherwise. */
  defaults: Partial<Preferences>;
  disabled: readonly Feature[];
  /** Nothing may look at hidden cards, whatever the player chooses. */
  fairOnly: boolean;
  paused: boolean;
}

/** The same setup for a session that is to leave the table empty. */
export function withoutGame(setup: Setup): Setup {
  return { ...setup, variant: '', link: undefined };
}
