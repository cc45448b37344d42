// Checks for the fields of stored and imported values, which may hold anything at all.

import { demand, isObject, isWhole } from '../engine/checks.js';
import { dayAt, dayNumber } from '../engine/days.js';
import { MAX_SEED_LENGTH } from '../engine/seed.js';

export type Test = (value: unknown) => boolean;

const LAST_DAY = dayNumber('9999-12-31');
/** The last millisecond that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const isCount: Test = (value) => isWhole(value, 0, Number.MAX_SAFE_INTEGER);
export const isTime: Test = (value) => isWhole(value, -LAST_TIME, LAST_TIME);
export const isDuration: Test = (value) => Number.isFinite(value) && (value as number) >= 0;
export const isDayNumber: Test = (value) => isWhole(value, -LAST_DAY, LAST_DAY);
export const isTrue: Test = (value) => value === true;
export const isText: Test = (value) => typeof value === 'string';
export const isSeed: Test = (value) => typeof value === 'string' && value.length <= MAX_SEED_LENGTH;
export const isGameId: Test = (value) => typeof value === 'string' && /^[\w-]{1,60}$/.test(value);
export const isVariantId: Test = (value) =>
  typeof value === 'string' && /^[a-z\d-]{1,60}$/.test(value);
export const isDay: Test = (value) => {
  const number = typeof value === 'string' && dayNumber(value);
  return isDayNumber(number) && dayAt(number as number) === value;
};

export function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

export function listOf(test: Test, most = Infinity): Test {
  return (value) => Array.isArray(value) && value.length <= most && [...value].every(test);
}

/** The named fields, in the order of their tests, once each has passed. Others are left out. */
export function pick<Value>(fields: unknown, tests: Record<keyof Value, Test>): Value {
  demand(isObject(fields), 'It is not an object.');
  const entries = Object.entries<Test>(tests).map(([name, test]) => {
    demand(test(fields[name]), `${name} is damaged.`);
    return [name, fields[name]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The items of a field that must be a list. */
export function itemsOf(name: string, value: unknown, most = Infinity): unknown[] {
  demand(Array.isArray(value), `${name} is damaged.`);
  demand(value.length <= most, `${name} has at most ${most} items, not ${value.length}.`);
  return [...value];
}
