// Totals, streaks and the calendar, worked out from a variant's history.

import { dayAt, dayNumber, type Day } from '../engine/days.js';
import type { History } from './history.js';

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
  /** The running total of all games, in a game whose score is money. */
  winnings?: number;
}

export interface Summary extends Statistics {
  /** Those of `daysWon` that were won too late for a streak. */
  daysWonLate: string[];
}

/**
 * The days in a row that reach the eve of `openDay`, whose deal can still be won in time. A change
 * of time zone can leave tomorrow won. A day beyond that was won by a wrong clock, and must wait.
 */
function dailyStreakOf(onTime: Set<number>, today: number, openDay: number): number {
  let longest = 0;
  for (let last = openDay - 1; last <= today + 1; last++) {
    let length = 0;
    while (onTime.has(last - length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

export function summarize(
  history: History,
  today: Day,
  openDay = today,
  isForMoney = false,
): Summary {
  const { days, lateDays } = history.earlier;
  const outcomes = new Map(history.earlier.outcomes);
  let { played, won, streak, bestStreak } = history.earlier;
  const onTime = new Set(days);
  const wonDays = new Set([...days, ...lateDays]);
  /** The day of a daily deal that was begun in time and is still unfinished. */
  let leftDay = Infinity;
  let total = 0;

  for (const { id, outcome, day, late, winnings = 0 } of history.results) {
    const isDaily = day !== undefined;
    if (isDaily && outcome === 'won' && !late) onTime.add(day);
    const earlier = Object.keys(outcomes.get(id) ?? {});
    // A day that is already won counts for nothing more, and nor does a game.
    if ((isDaily && wonDays.has(day)) || earlier.includes('won') || earlier.includes('shown'))
      continue;
    played += Number(outcome !== 'shown') - Number(earlier.length > 0);
    if (outcome !== 'shown') total += winnings;
    if (isDaily && !late) {
      // Leaving one day's deal for a later day's ends a streak, unless it is won after all.
      if (day > leftDay) streak = 0;
      if (day >= leftDay) leftDay = Infinity;
      if (outcome === 'begun' && !earlier.includes('lapsed') && !earlier.includes('lost'))
        leftDay = day;
    }
    if (outcome === 'lost') streak = 0;
    if (outcome !== 'won') continue;
    won++;
    bestStreak = Math.max(bestStreak, ++streak);
    if (isDaily) wonDays.add(day);
  }

  const inOrder = [...wonDays].sort((a, b) => a - b);
  return {
    played: Math.max(played, won),
    won,
    streak,
    bestStreak,
    bestTimeMs: history.bestTimeMs,
    fewestMoves: history.fewestMoves,
    dailyStreak: dailyStreakOf(onTime, dayNumber(today), dayNumber(openDay)),
    daysWon: inOrder.map(dayAt),
    daysWonLate: inOrder.filter((day) => !onTime.has(day)).map(dayAt),
    ...(isForMoney && { winnings: total }),
  };
}
