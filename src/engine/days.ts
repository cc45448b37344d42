import { demand, quote } from './checks.js';

/** A calendar date as `YYYY-MM-DD`. Two of them compare correctly as text. */
export type Day = string;

const DAY_MS = 86_400_000;
const MAX_DATE_LENGTH = 40;
const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

/** Days since 1970-01-01. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function dayAt(number: number): Day {
  return new Date(number * DAY_MS).toISOString().slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayAt(dayNumber(day) + count);
}

function existingDay(year: string, month: string | number, date: string): Day | undefined {
  const day = `${year}-${`${month}`.padStart(2, '0')}-${date.padStart(2, '0')}`;
  // JavaScript takes 30 February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(day) && dayAt(dayNumber(day) || 0) === day ? day : undefined;
}

/** Every day that the text could mean. */
function readingsOf(text: string): (Day | undefined)[] {
  const fields = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+|[a-z]+/g) ?? [];
  if (fields.length !== 3) return [];
  const word = fields.find((field) => /^[a-z]{3}/.test(field));
  const [first, second, third] = fields;
  if (word) {
    const [date, year] = fields
      .filter((field) => field !== word)
      .sort((a, b) => a.length - b.length);
    return [existingDay(year, MONTHS.findIndex((month) => month.startsWith(word)) + 1, date)];
  }
  if (first.length === 4) return [existingDay(first, second, third)];
  return [existingDay(third, second, first), existingDay(third, first, second)];
}

/** A date as people write it. One that is impossible or ambiguous throws an error that says so. */
export function readDay(written: unknown): Day {
  const advice = 'Write it as YYYY-MM-DD.';
  demand(
    typeof written === 'string' && written.length <= MAX_DATE_LENGTH,
    `A date is text of at most ${MAX_DATE_LENGTH} characters, not ${quote(written)}. ${advice}`,
  );
  const text = written
    .trim()
    .toLowerCase()
    .replace(/(\d)(st|nd|rd|th)\b/, '$1');
  const days = [...new Set(readingsOf(text))].filter((day) => day !== undefined);
  demand(days.length, `There is no date ${quote(written)}. ${advice}`);
  demand(days.length === 1, `${quote(written)} could be ${days.join(' or ')}. ${advice}`);
  return days[0];
}
