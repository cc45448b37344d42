// Which game a page opens on: a saved one, or the deal that it asks for. Nothing here has an effect.

import type { Day } from '../../engine/days.js';
import type { GameRecord } from '../../engine/record.js';
import type { GameTitle, Ruleset } from '../../engine/ruleset.js';
import { findGame } from '../../games/catalog.js';
import type { Shown } from '../../storage/bookmarks.js';
import { isUnfinished, type SavedGame } from '../../storage/saved-game.js';
import { isDailySeed } from './daily.js';
import type { Setup } from '../setup.js';

/** A game played this recently resumes, even where the page has a deal of its own. */
const RECENT_MS = 3_600_000;

export interface PageDeal {
  /** Stays the same until the page asks for another deal. Empty where any deal will do. */
  name: string;
  seed?: string;
  day?: Day;
  record?: GameRecord;
}

/** The deal that the page asks for in one variant. A link names one only in its own variant. */
export function pageDealOf(
  { link, seed, daily, day, start }: Setup,
  variant: string,
  today: Day,
): PageDeal {
  if (start?.record.variant === variant) return start;
  const named = link?.seed ?? seed;
  const dailyName = day ? `day:${day}` : 'daily';
  const name = link || seed ? `seed:${named}` : daily ? dailyName : '';
  if (link?.variant === variant) return { name, seed: link.seed };
  if (seed) return { name, seed };
  return daily ? { name, day: day ?? today } : { name };
}

/** A time far ahead was read from a wrong clock, and is not recent either. */
export function isRecent(playedAt: number, time: number): boolean {
  return Math.abs(time - playedAt) < RECENT_MS;
}

/** Lists of daily deals repeat, so a game of the same seed may still be another day's. */
function isDealOf({ seed, day }: PageDeal, ruleset: Ruleset, game: SavedGame): boolean {
  if (!day) return game.seed === seed;
  return (game.day ?? day) === day && isDailySeed(ruleset, game.seed ?? null, day);
}

/** Whether the player chose this game in the place of the page's deal, and is still at it. */
function isStillChosen(page: PageDeal, { game, page: asked = '' }: Shown, time: number): boolean {
  if (!game || game.won) return false;
  return !page.name || (asked === page.name && isRecent(game.playedAt, time));
}

/** The variant that the player was last at here, if they may still be, and otherwise the page's. */
export function variantToOpen(
  setup: Setup,
  pageGame: GameTitle,
  shown: Shown[],
  today: Day,
  time: number,
): GameTitle {
  const { link, games } = setup;
  const seed = setup.seed || setup.start;
  const asked = (link && findGame(link.variant)) ?? pageGame;
  for (const last of shown) {
    const game = findGame(last.variant);
    if (!game) continue;
    const isOffered = games.includes(game);
    // A host that has changed its `variant`, or has another at this address, is not overruled.
    const asksTheSame = (last.pageVariant ?? last.variant) === pageGame.id;
    const isSamePage = asksTheSame || (isOffered && !last.isBorrowed);
    if (game === asked || (isSamePage && isOffered && !seed && !link)) return game;
    if (isSamePage && isStillChosen(pageDealOf(setup, game.id, today), last, time)) {
      return game;
    }
  }
  return asked;
}

/** The game that this place last showed, if it opens on that again. */
export function gameToReopen(
  page: PageDeal,
  ruleset: Ruleset,
  last: Shown | undefined,
  time: number,
): SavedGame | undefined {
  if (!last?.game) return undefined;
  if (page.record && last.page !== page.name) return undefined;
  const isAnyDeal = page.seed === undefined && !page.day && !page.record;
  const reopens =
    isAnyDeal || isDealOf(page, ruleset, last.game) || isStillChosen(page, last, time);
  return reopens ? last.game : undefined;
}

/** Of a deal's games from anywhere on the site, the one to go on with. */
export function gameOfDeal(games: SavedGame[], day?: Day, orWon = false): SavedGame | undefined {
  const fitting = games.filter((game) => !day || (game.day ?? day) === day);
  return fitting.find(isUnfinished) ?? fitting.find((game) => orWon && game.won);
}
