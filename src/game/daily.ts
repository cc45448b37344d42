import { requireRuleset } from '../games/catalog.js';
import { listedDailySeed } from '../games/seed-lists.js';
import { calendarDay } from './calendar.js';

/** A host's own game has no list of solved seeds, so these are tried in turn. */
export function dailyCandidate(day: string, attempt: number | ''): string {
  return `daily-${day}-${attempt}`;
}

export function isDailySeed(variant: string, seed: string | null, day: string): boolean {
  const listed = listedDailySeed(requireRuleset(variant), day);
  return listed ? seed === listed : !!seed?.startsWith(dailyCandidate(day, ''));
}

/** The day whose daily deal this is. Yesterday counts, for a game that ran past midnight. */
export function dayOfDaily(variant: string, seed: string | null, date: Date): string | undefined {
  return [calendarDay(date), calendarDay(date, 1)].find((day) => isDailySeed(variant, seed, day));
}
