// One variant's results, in a form that two devices can merge. docs/formats.md explains it.

import { addDays, dayAt, dayNumber, type Day } from '../engine/days.js';

/** `shown` is a game won with "Show me". `lapsed` is a daily deal that was left unfinished. */
export const OUTCOMES = ['begun', 'won', 'shown', 'lost', 'lapsed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What one device has counted. Only that device changes it, raising `revision` each time. */
export interface DeviceCounts {
  device: string;
  revision: number;
  begun: number;
  won: number;
  shown: number;
}

export type Entry = [
  gameId: string,
  outcome: Outcome,
  at: number,
  device: string,
  revision: number,
];

export interface Results {
  /** The name that this browser counts under. */
  device: string;
  counts: DeviceCounts[];
  /** The latest outcomes, oldest first, so that one game counts once across tabs and devices. */
  recent: Entry[];
  /** Outcomes that a second device counted too, as `OUTCOME GAME DEVICE`. */
  doubled: string[];
  streak: number;
  /** When a streak last ended. */
  lostAt: number;
  bestStreak: number;
  bestTimeMs: number;
  fewestMoves: number;
  /** The daily deals won on their own day, and at any other time, as days since 1970. */
  days: number[];
  lateDays: number[];
  /** The latest seeds on which "Show me" was used. */
  shownSeeds: string[];
}

/** The most items that each list keeps. */
export const BOUNDS = {
  counts: 500,
  recent: 120,
  doubled: 500,
  days: 3660,
  lateDays: 3660,
  shownSeeds: 60,
};

/** A player's figures for one game. A best of 0 means that there is none yet. */
export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number;
  fewestMoves: number;
  dailyStreak: number;
  /** The dates whose daily deal was won, in order. */
  daysWon: string[];
}

export const NO_RESULTS: Results = {
  device: '',
  counts: [],
  recent: [],
  doubled: [],
  streak: 0,
  lostAt: 0,
  bestStreak: 0,
  bestTimeMs: 0,
  fewestMoves: 0,
  days: [],
  lateDays: [],
  shownSeeds: [],
};

/** The lesser of two bests, either of which may be 0 for none. */
export function better(a: number, b: number): number {
  return a && b ? Math.min(a, b) : a || b;
}

export function joinDays(a: number[], b: number[]): number[] {
  return [...new Set([...a, ...b])].sort((x, y) => x - y).slice(-BOUNDS.days);
}

export function hasOutcome({ recent }: Results, gameId: string, ...outcomes: Outcome[]): boolean {
  return recent.some(([id, outcome]) => id === gameId && outcomes.includes(outcome));
}

function revisionOf({ counts }: Results, device: string): number {
  return counts.find((own) => own.device === device)?.revision ?? 0;
}

/** The results with one more outcome counted on this device. */
export function withOutcome(
  results: Results,
  gameId: string,
  outcome: Outcome,
  at: number,
): Results {
  const { device, counts, recent } = results;
  const own = { device, revision: 0, begun: 0, won: 0, shown: 0 };
  Object.assign(
    own,
    counts.find((other) => other.device === device),
  ).revision++;
  const endsStreak = outcome === 'lost' || outcome === 'lapsed';
  if (!endsStreak) own[outcome]++;
  const streak = endsStreak ? 0 : results.streak + Number(outcome === 'won');
  // Outcomes keep their order even when they come in one millisecond, or the clock is put back.
  const time = Math.max(at, (recent.at(-1)?.[2] ?? 0) + 1);
  const entry: Entry = [gameId, outcome, time, device, own.revision];
  return {
    ...results,
    counts: [...counts.filter((other) => other.device !== device), own],
    recent: [...recent, entry].slice(-BOUNDS.recent),
    streak,
    lostAt: endsStreak ? time : results.lostAt,
    bestStreak: Math.max(results.bestStreak, streak),
  };
}

/** The outcomes in `other` that `known` has never counted. */
function newsFor(known: Results, other: Results): Entry[] {
  return other.recent.filter(([, , , device, revision]) => revision > revisionOf(known, device));
}

/** The streak as one side would have it, once it hears of the other's wins. */
function streakWith(known: Results, other: Results): number {
  if (known.lostAt < other.lostAt) return 0;
  const wins = newsFor(known, other).filter(
    ([id, outcome, at]) => outcome === 'won' && at > known.lostAt && !hasOutcome(known, id, 'won'),
  );
  return known.streak + wins.length;
}

/** Both sets of results as one. Merging the same results in again changes nothing. */
export function mergeResults(own: Results, other: Results): Results {
  const recent = [...own.recent, ...newsFor(own, other)].sort((a, b) => a[2] - b[2]);
  const doubled = recent
    .filter(([id, outcome, , device]) =>
      recent.some((twin) => twin[0] === id && twin[1] === outcome && twin[3] < device),
    )
    .map(([id, outcome, , device]) => `${outcome} ${id} ${device}`);
  const streak = Math.max(streakWith(own, other), streakWith(other, own));
  return {
    device: own.device,
    counts: [
      ...own.counts.filter(({ device, revision }) => revision >= revisionOf(other, device)),
      ...other.counts.filter(({ device, revision }) => revision > revisionOf(own, device)),
    ],
    recent: recent.slice(-BOUNDS.recent),
    doubled: [...new Set([...own.doubled, ...other.doubled, ...doubled])].slice(-BOUNDS.doubled),
    streak,
    lostAt: Math.max(own.lostAt, other.lostAt),
    bestStreak: Math.max(own.bestStreak, other.bestStreak, streak),
    bestTimeMs: better(own.bestTimeMs, other.bestTimeMs),
    fewestMoves: better(own.fewestMoves, other.fewestMoves),
    days: joinDays(own.days, other.days),
    lateDays: joinDays(own.lateDays, other.lateDays),
    shownSeeds: [...new Set([...other.shownSeeds, ...own.shownSeeds])].slice(-BOUNDS.shownSeeds),
  };
}

/** A daily streak stands as long as the deal of `openDay` can still be won in time. */
export function summarize(results: Results, openDay: Day): Statistics {
  const { counts, doubled, streak, bestStreak, bestTimeMs, fewestMoves, days, lateDays } = results;
  const total = (outcome: 'begun' | 'won' | 'shown'): number =>
    counts.reduce((sum, own) => sum + own[outcome], 0) -
    doubled.filter((key) => key.startsWith(outcome)).length;
  const won = total('won');
  const onTime = new Set(days);
  // A change of time zone can leave the last day won in the future.
  const last = days.at(-1) ?? 0;
  let dailyStreak = 0;
  if (last >= dayNumber(addDays(openDay, -1))) while (onTime.has(last - dailyStreak)) dailyStreak++;
  return {
    played: Math.max(won, total('begun') - total('shown')),
    won,
    streak,
    bestStreak,
    bestTimeMs,
    fewestMoves,
    dailyStreak,
    daysWon: joinDays(days, lateDays).map(dayAt),
  };
}
