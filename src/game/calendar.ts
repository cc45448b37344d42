/** The visitor's calendar date as YYYY-MM-DD, optionally some days earlier. */
export function calendarDay(date: Date, daysBack = 0): string {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - daysBack);
  return new Date(day).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return calendarDay(new Date(`${day}T12:00`), 1);
}
