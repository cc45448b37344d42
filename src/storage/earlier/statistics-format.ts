import { demand, isObject, isWhole } from '../engine/checks.js';
import { dayNumber } from '../engine/days.js';
import { MAX_SEED_LENGTH } from '../engine/seed.js';
import type { Fields, Format } from './documents.js';
import { BOUNDS, NO_RESULTS, OUTCOMES, type Entry, type Outcome, type Results } from './results.js';

type Test = (value: unknown) => boolean;

const LAST_DAY = dayNumber('9999-12-31');

const isCount: Test = (value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);
const isDuration: Test = (value) => Number.isFinite(value) && (value as number) >= 0;
const isDay: Test = (value) => isWhole(value, -LAST_DAY, LAST_DAY);
const isText: Test = (value) => typeof value === 'string' && value.length <= MAX_SEED_LENGTH;
const isOutcome: Test = (value) => OUTCOMES.includes(value as Outcome);

function listOf(test: Test, most: number): Test {
  return (value) => Array.isArray(value) && value.length <= most && [...value].every(test);
}

/** The named fields, once each has passed its test. */
function pick<Value>(fields: Fields, tests: Record<keyof Value, Test>): Value {
  const entries = Object.entries<Test>(tests).map(([name, test]) => {
    demand(test(fields[name]), `${name} is damaged.`);
    return [name, fields[name]];
  });
  return Object.fromEntries(entries);
}

const isDeviceCounts: Test = (own) =>
  isObject(own) &&
  isText(own.device) &&
  [own.revision, own.begun, own.won, own.shown].every(isCount);

const isEntry: Test = (entry) =>
  Array.isArray(entry) &&
  [isText, isOutcome, isCount, isText, isCount].every((test, index) => test(entry[index]));

export const RESULTS_FORMAT: Format<Results> = {
  version: 2,
  open: (fields) =>
    pick<Results>(fields, {
      device: isText,
      // More than an import allows, since this browser may add its own.
      counts: listOf(isDeviceCounts, BOUNDS.counts * 2),
      recent: listOf(isEntry, BOUNDS.recent),
      doubled: listOf(isText, BOUNDS.doubled),
      streak: isCount,
      lostAt: isCount,
      bestStreak: isCount,
      bestTimeMs: isDuration,
      fewestMoves: isCount,
      days: listOf(isDay, BOUNDS.days),
      lateDays: listOf(isDay, BOUNDS.lateDays),
      shownSeeds: listOf(isText, BOUNDS.shownSeeds),
    }),
};

type VersionOne = Pick<Results, 'streak' | 'bestStreak' | 'bestTimeMs' | 'fewestMoves'> & {
  played: number;
  won: number;
  dailyStreak: number;
  lastDaily: string;
  begun: string[];
  ended: string[];
};

/** Version 1 held plain totals. They become the counts of a device that never plays again. */
export const FIRST_RESULTS_FORMAT: Format<Results> = {
  version: 1,
  open(fields) {
    const { played, won, dailyStreak, lastDaily, begun, ended, ...bests } = pick<VersionOne>(
      fields,
      {
        played: isCount,
        won: isCount,
        streak: isCount,
        bestStreak: isCount,
        bestTimeMs: isDuration,
        fewestMoves: isCount,
        dailyStreak: isCount,
        lastDaily: (day) => day === '' || isDay(dayNumber(day as string)),
        begun: listOf(isText, Infinity),
        ended: listOf(isText, Infinity),
      },
    );
    // Game ids are random, so one of them names the device, and names it alike at every reading.
    const device = `v1-${ended[0] ?? begun[0] ?? `${played}-${won}-${bests.bestTimeMs}`}`;
    const entries = (ids: string[], outcome: Outcome): Entry[] =>
      ids.map((id) => [id, outcome, 0, device, 1]);
    const length = lastDaily ? Math.min(dailyStreak || 1, BOUNDS.days) : 0;
    return {
      ...NO_RESULTS,
      ...bests,
      counts: [{ device, revision: 1, begun: played, won, shown: 0 }],
      recent: [...entries(ended, 'lost'), ...entries(begun, 'begun')].slice(-BOUNDS.recent),
      days: Array.from({ length }, (_, index) => dayNumber(lastDaily) - length + 1 + index),
    };
  },
};
