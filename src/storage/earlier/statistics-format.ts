// Versions 1 and 2 of the statistics were counters, with the ids of only the latest games. They
// cannot be turned into one result for each game, so they are kept as they were found.

import { isObject } from '../../engine/checks.js';
import type { Format } from '../documents.js';
import {
  isCount,
  isDayNumber,
  isDuration,
  isSeed as isName,
  listOf,
  pick,
  type Test,
} from '../fields.js';

const MAX_DEVICES = 1000;
export const MAX_MARKS = 120;
const MAX_DOUBLED = 500;
export const MAX_DAYS = 3660;
const MAX_SHOWN_SEEDS = 60;

const OUTCOMES = ['begun', 'won', 'shown', 'lost', 'lapsed'] as const;
export type EarlierOutcome = (typeof OUTCOMES)[number];

/** What one device had counted. `revision` rose at each outcome. */
interface DeviceCounts {
  device: string;
  revision: number;
  begun: number;
  won: number;
  shown: number;
}

export type Mark = [
  gameId: string,
  outcome: EarlierOutcome,
  at: number,
  device: string,
  revision: number,
];

/** Version 2, as one browser held it. */
export interface Counters {
  counts: DeviceCounts[];
  /** The latest outcomes, oldest first. */
  recent: Mark[];
  /** Outcomes that a second device counted too, as `OUTCOME GAME DEVICE`. */
  doubled: string[];
  streak: number;
  /** When a streak last ended. */
  lostAt: number;
  bestStreak: number;
  bestTimeMs: number;
  fewestMoves: number;
  /** The daily deals won in time for a streak, and those won late, as days since 1970. */
  days: number[];
  lateDays: number[];
  shownSeeds: string[];
}

const isDeviceCounts: Test = (own) =>
  isObject(own) &&
  isName(own.device) &&
  [own.revision, own.begun, own.won, own.shown].every(isCount);

const isOutcome: Test = (value) => OUTCOMES.includes(value as EarlierOutcome);

const isMark: Test = (mark) =>
  Array.isArray(mark) &&
  [isName, isOutcome, isCount, isName, isCount].every((test, index) => test(mark[index]));

export function checkCounters(fields: unknown): Counters {
  return pick<Counters>(fields, {
    counts: listOf(isDeviceCounts, MAX_DEVICES),
    recent: listOf(isMark, MAX_MARKS),
    doubled: listOf(isName, MAX_DOUBLED),
    streak: isCount,
    lostAt: isCount,
    bestStreak: isCount,
    bestTimeMs: isDuration,
    fewestMoves: isCount,
    days: listOf(isDayNumber, MAX_DAYS),
    lateDays: listOf(isDayNumber, MAX_DAYS),
    shownSeeds: listOf(isName, MAX_SHOWN_SEEDS),
  });
}

export const SECOND_FORMAT: Format<Counters> = { version: 2, open: checkCounters };
