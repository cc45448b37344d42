// What the page and the server must agree on.

export const VARIANT = 'klondike';

/** A new deal comes out at the paper's midnight, wherever the reader is. */
export const TIME_ZONE = 'Europe/London';

export const MOST_NAME_LENGTH = 24;

const ARCHIVE_DAYS = 14;
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * The days whose deals can be played, as `YYYY-MM-DD`, from today backwards.
 * @param {Date} now
 */
export function openDays(now) {
  const parts = new Intl.DateTimeFormat('en', { timeZone: TIME_ZONE }).formatToParts(now);
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, +value]));
  // Counting back in UTC, every day is as long as the next.
  const today = Date.UTC(year, month - 1, day);
  return Array.from({ length: ARCHIVE_DAYS }, (_, back) =>
    new Date(today - back * DAY_MS).toISOString().slice(0, 10),
  );
}
