// Version 1 of the saves held a whole record, under the address at which it was played.

import { demand, isWhole } from '../../engine/checks.js';
import { checkFields, type GameRecord } from '../../engine/record.js';
import type { Format } from '../documents.js';
import { isDay } from '../fields.js';
import { savedGameOf, type SavedGame } from '../saved-game.js';

export interface EarlierSave {
  game: SavedGame;
  /** The name of its place. */
  slot: string;
  /** Which deal the page itself asked for at the time. */
  page?: string;
}

/** A second line of a game had that game's id with a `+` after it. */
export function gameIdOf(earlierId: string): string {
  return earlierId.replace(/\++$/, '');
}

export function saveFormatAt(variant: unknown, slot: string): Format<EarlierSave> {
  return {
    version: 1,
    open({ savedAt, playedAt, id, day, late, page, ...fields }) {
      const record = fields.record as GameRecord;
      checkFields(record);
      demand(record.variant === variant, 'It belongs to another variant.');
      const time = isWhole(savedAt) ? savedAt : 0;
      const { moves, undone = [] } = record;
      const game = savedGameOf(record, {
        id: gameIdOf(`${id}`),
        playedAt: isWhole(playedAt, 0, time) ? playedAt : time,
        revision: moves.length + undone.length,
        day: isDay(day) ? (day as string) : undefined,
        late: late === true || undefined,
      });
      // Before saves named their page, only a daily page gave them a day.
      return { game, slot, page: typeof page === 'string' ? page : game.day && 'daily' };
    },
  };
}
