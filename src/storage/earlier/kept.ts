// What is kept of the statistics of earlier releases. It is added up once, when it is taken in.

import { isCount, isDayNumber, isText, listOf, pick } from '../fields.js';
import type { Counters, EarlierOutcome } from './statistics-format.js';

/** The counters of one variant, from any of a player's devices. */
export interface EarlierCounters {
  counters: Counters[];
  /** The games that were unfinished then, which the counters may have forgotten counting. */
  gameIds: string[];
}

/** What they add up to. */
export interface EarlierTotals {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  days: number[];
  lateDays: number[];
  /** For each game that they are known to have counted, its outcomes and when each came. */
  outcomes: [gameId: string, Partial<Record<EarlierOutcome, number>>][];
}

export type Earlier = EarlierCounters & EarlierTotals;

export const NO_EARLIER: Earlier = {
  counters: [],
  gameIds: [],
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  days: [],
  lateDays: [],
  outcomes: [],
};

export function openEarlier(fields: unknown): Earlier {
  return pick<Earlier>(fields, {
    counters: Array.isArray,
    gameIds: Array.isArray,
    played: Number.isInteger,
    won: Number.isInteger,
    streak: isCount,
    bestStreak: isCount,
    days: listOf(isDayNumber),
    lateDays: listOf(isDayNumber),
    outcomes: listOf((entry) => Array.isArray(entry) && isText(entry[0])),
  });
}
