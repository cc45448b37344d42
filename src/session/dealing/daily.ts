import { dayAt, dayNumber, type Day } from '../../engine/days.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { listedDailySeed } from '../../games/seed-lists.js';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** What the clocks of a zone read at a time, as if that were UTC. The visitor's zone by default. */
function wallTime(time: number, timeZone?: string): number {
  if (!timeZone) return time - new Date(time).getTimezoneOffset() * MINUTE_MS;
  if (!zoneFormats.has(timeZone)) {
    zoneFormats.set(
      timeZone,
      new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
    );
  }
  const [, sign, hours = 0, minutes = 0] =
    /([+−-])(\d\d):(\d\d)/.exec(zoneFormats.get(timeZone)!.format(time)) ?? [];
  return time + (sign === '+' ? 1 : -1) * (60 * +hours + +minutes) * MINUTE_MS;
}

/** Throws for a time zone that the browser does not know. */
export function dateIn(time: number, timeZone?: string): Day {
  return dayAt(Math.floor(wallTime(time, timeZone) / DAY_MS));
}

export function msUntilMidnight(time: number, timeZone?: string): number {
  return DAY_MS - (wallTime(time, timeZone) % DAY_MS);
}

/** A host's own game has no list of solved seeds, so these are tried in turn. */
export function dailyCandidate(day: Day, attempt: number | ''): string {
  return `daily-${day}-${attempt}`;
}

export function isDailySeed(ruleset: Ruleset, seed: string | null, day: Day): boolean {
  if (!Number.isInteger(dayNumber(day))) return false;
  const listed = listedDailySeed(ruleset, day);
  return listed ? seed === listed : !!seed?.startsWith(dailyCandidate(day, ''));
}
