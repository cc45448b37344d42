import { demand, isWhole } from '../engine/checks.js';
import type { Day } from '../engine/days.js';
import { isSameMove } from '../engine/moves.js';
import { checkFields, type GameRecord } from '../engine/record.js';
import type { Format } from './documents.js';

const MAX_ID_LENGTH = 60;

/** One game as it is stored. Times are milliseconds since 1970. */
export interface Save {
  savedAt: number;
  /** When it was dealt, or last had a move made or taken back. */
  playedAt: number;
  /** Tells this playing of a deal from any other, across tabs, reloads and devices. */
  id: string;
  /** The date whose daily deal it may be. */
  day?: Day;
  /** It was not dealt on that date. */
  late?: boolean;
  /** Which deal the page itself asked for at the time. */
  page?: string;
  record: GameRecord;
}

export const SAVE_FORMAT: Format<Save> = {
  version: 1,
  open({ savedAt, playedAt, id, day, late, page, record }) {
    checkFields(record as GameRecord);
    demand(`${id}`.length <= MAX_ID_LENGTH, 'Its id is too long.');
    const time = isWhole(savedAt) ? savedAt : 0;
    const text = (value: unknown): string | undefined =>
      typeof value === 'string' ? value : undefined;
    return {
      savedAt: time,
      playedAt: isWhole(playedAt, 0, time) ? playedAt : time,
      id: `${id}`,
      day: text(day),
      late: late === true || undefined,
      // Before saves named their page, only a daily page gave them a day.
      page: text(page) ?? (day ? 'daily' : undefined),
      record: record as GameRecord,
    };
  },
};

/** Whether losing it would throw away work. */
export function isUnfinished({ record }: Save): boolean {
  return !record.won && record.moves.length + (record.undone?.length ?? 0) > 0;
}

/** Whether `later` is the same game, and has every move of `earlier`. */
export function continues(later: Save, earlier: Save): boolean {
  const moves = [...later.record.moves, ...(later.record.undone ?? [])];
  return (
    later.id === earlier.id &&
    earlier.record.moves.every((move, index) => moves[index] && isSameMove(moves[index], move))
  );
}
