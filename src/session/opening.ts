// Which game a page opens on: a saved one, or the deal that it asks for.

import type { Day } from '../engine/days.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Save } from '../storage/save-format.js';
import { isDailySeed } from './daily.js';
import type { Setup } from './setup.js';

/** A game played this recently resumes, even where the page has a deal of its own. */
const RECENT_MS = 3_600_000;

export interface PageDeal {
  /** Stays the same until the host asks for another deal. Empty where any deal will do. */
  name: string;
  seed?: string;
  day?: Day;
}

export function seedPage(seed: string): string {
  return `seed:${seed}`;
}

export function pageDealOf(
  { link, seed, daily, day }: Setup,
  variant: string,
  today: Day,
): PageDeal {
  const named = link?.variant === variant ? link.seed : seed;
  if (named) return { name: seedPage(named), seed: named };
  if (!daily) return { name: '' };
  return day ? { name: `day:${day}`, day } : { name: 'daily', day: today };
}

export function isDealOf(
  { seed, day }: Omit<PageDeal, 'name'>,
  ruleset: Ruleset,
  save: Save,
): boolean {
  return day ? isDailySeed(ruleset, save.record.seed, day) : save.record.seed === seed;
}

export function isRecent(playedAt: number, time: number): boolean {
  return time - playedAt < RECENT_MS;
}

/** Whether the page opens on this save, which is its slot's current one. */
export function opensOn(page: PageDeal, ruleset: Ruleset, save: Save, time: number): boolean {
  return (
    !page.name ||
    isDealOf(page, ruleset, save) ||
    (save.page === page.name && !save.record.won && isRecent(save.playedAt, time))
  );
}
