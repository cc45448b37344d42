import { isGameId, itemsOf, listOf, pick } from '../fields.js';
import type { Earlier, EarlierCounters, EarlierTotals } from './kept.js';
import { gameIdOf } from './save-format.js';
import {
  checkCounters,
  type Counters,
  type EarlierOutcome,
  type Mark,
} from './statistics-format.js';

const MAX_COUNTERS = 500;

/** Whether these counters have not counted an outcome that others have. */
function isNewsTo({ counts, recent }: Counters, [id, outcome, , device, revision]: Mark): boolean {
  const ofDevice = recent.filter((mark) => mark[3] === device);
  if (ofDevice.some((mark) => mark[0] === id && (mark[1] === outcome || outcome === 'begun'))) {
    return false;
  }
  const known = counts.find((own) => own.device === device)?.revision ?? 0;
  // Two copies of a browser profile give one revision to different outcomes.
  return revision > known || ofDevice.some((mark) => mark[4] === revision);
}

function totalOf(all: Counters[], marks: Mark[], outcome: 'begun' | 'won' | 'shown'): number {
  const ofOutcome = marks.filter((mark) => mark[1] === outcome);
  const byDevice = new Map<string, number>();
  for (const counters of all) {
    for (const { device, [outcome]: count } of counters.counts) {
      const news = ofOutcome.filter((mark) => mark[3] === device && isNewsTo(counters, mark));
      byDevice.set(device, Math.max(byDevice.get(device) ?? 0, count + news.length));
    }
  }
  const doubled = new Set([
    ...all.flatMap((counters) => counters.doubled).filter((key) => key.startsWith(outcome)),
    ...ofOutcome
      .filter(([id, , , device]) => ofOutcome.some((twin) => twin[0] === id && twin[3] < device))
      .map(([id, , , device]) => `${outcome} ${id} ${device}`),
  ]);
  return [...byDevice.values()].reduce((sum, count) => sum + count, 0) - doubled.size;
}

/** The streak of the counters that saw the last loss, with the wins since then that they missed. */
function streakOf(all: Counters[], marks: Mark[]): number {
  const lostAt = Math.max(...all.map((counters) => counters.lostAt));
  const wins = marks.filter(([, outcome, at]) => outcome === 'won' && at > lostAt);
  const streaks = all
    .filter((counters) => counters.lostAt === lostAt)
    .map((counters) => {
      const hasWon = (id: string): boolean =>
        counters.recent.some((mark) => mark[0] === id && mark[1] === 'won');
      const missed = wins.filter((mark) => isNewsTo(counters, mark) && !hasWon(mark[0]));
      return counters.streak + new Set(missed.map(([id]) => id)).size;
    });
  return Math.max(0, ...streaks);
}

function totalsOf({ counters: all, gameIds }: EarlierCounters): EarlierTotals {
  const named = all
    .flatMap(({ recent }) => recent)
    .map((mark) => [`${mark[0]} ${mark[1]} ${mark[3]}`, mark] as const);
  const marks = [...new Map(named).values()];
  const outcomes = new Map<string, Partial<Record<EarlierOutcome, number>>>();
  const note = (id: string, outcome: EarlierOutcome, at: number): unknown =>
    outcomes.set(id, { ...outcomes.get(id), [outcome]: at });
  for (const [id, outcome, at] of marks) note(gameIdOf(id), outcome, at);
  const begun = totalOf(all, marks, 'begun');
  // Counters that name every game which they counted have forgotten none.
  if (begun > outcomes.size) for (const id of gameIds) note(id, 'begun', 0);

  const streak = streakOf(all, marks);
  return {
    played: begun - totalOf(all, marks, 'shown'),
    won: totalOf(all, marks, 'won'),
    streak,
    bestStreak: Math.max(streak, ...all.map(({ bestStreak }) => bestStreak)),
    days: all.flatMap(({ days }) => days),
    lateDays: all.flatMap(({ lateDays }) => lateDays),
    outcomes: [...outcomes],
  };
}

export function withTotals(own: EarlierCounters): Earlier {
  return { ...own, ...totalsOf(own) };
}

/** Any totals that the fields have are not trusted. */
export function checkEarlier(fields: unknown): Earlier {
  const { counters, gameIds } = pick<EarlierCounters>(fields, {
    counters: Array.isArray,
    gameIds: listOf(isGameId),
  });
  return withTotals({
    counters: itemsOf('counters', counters, MAX_COUNTERS).map(checkCounters),
    gameIds,
  });
}

/** A union, so it is the same in either order. */
export function mergeEarlier(a: EarlierCounters, b: EarlierCounters): Earlier {
  const texts = [...a.counters, ...b.counters].map((counters) => JSON.stringify(counters));
  return checkEarlier({
    counters: [...new Set(texts)]
      .sort()
      .slice(0, MAX_COUNTERS)
      .map((text) => JSON.parse(text)),
    gameIds: [...new Set([...a.gameIds, ...b.gameIds])].sort(),
  });
}
