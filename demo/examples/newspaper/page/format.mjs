/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/**
 * A bare date is read as midnight in UTC, so it is written in UTC too.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} fields
 */
export function formatDay(day, fields = { weekday: 'long', day: 'numeric', month: 'long' }) {
  return new Date(day).toLocaleDateString('en-GB', { ...fields, timeZone: 'UTC' });
}
