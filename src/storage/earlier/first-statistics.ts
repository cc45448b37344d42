import { dayNumber } from '../../engine/days.js';
import type { Format } from '../documents.js';
import { isCount, isDay, isDuration, isSeed as isName, listOf, pick } from '../fields.js';
import {
  checkCounters,
  MAX_DAYS,
  MAX_MARKS,
  type Counters,
  type EarlierOutcome,
  type Mark,
} from './statistics-format.js';

type VersionOne = Pick<Counters, 'streak' | 'bestStreak' | 'bestTimeMs' | 'fewestMoves'> & {
  played: number;
  won: number;
  dailyStreak: number;
  lastDaily: string;
  begun: string[];
  ended: string[];
};

/** Version 1 held plain totals. They are read as version 2 read them, as one device's counts. */
export const FIRST_FORMAT: Format<Counters> = {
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
        lastDaily: (day) => day === '' || isDay(day),
        begun: listOf(isName),
        ended: listOf(isName),
      },
    );
    // Game ids are random, so one of them names the device, and names it alike at every reading.
    const device = `v1-${ended[0] ?? begun[0] ?? `${played}-${won}-${bests.bestTimeMs}`}`;
    const marks = (ids: string[], outcome: EarlierOutcome): Mark[] =>
      ids.map((id) => [id, outcome, 0, device, 1]);
    const length = lastDaily ? Math.min(dailyStreak || 1, MAX_DAYS) : 0;
    return checkCounters({
      ...bests,
      counts: [{ device, revision: 1, begun: played, won, shown: 0 }],
      recent: [...marks(ended, 'lost'), ...marks(begun, 'begun')].slice(-MAX_MARKS),
      doubled: [],
      lostAt: 0,
      days: Array.from({ length }, (_, index) => dayNumber(lastDaily) - length + 1 + index),
      lateDays: [],
      shownSeeds: [],
    });
  },
};
