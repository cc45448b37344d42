import type { History } from '../../storage/history.js';

/** Undefined until there is a win whose score is known. */
export function bestScoreOf({ results }: History): number | undefined {
  return results.reduce<number | undefined>(
    (best, { score }) => (score === undefined ? best : Math.max(best ?? score, score)),
    undefined,
  );
}

/** The mean over the wins whose time is known, or 0 if there is none. */
export function averageTimeMsOf({ results }: History): number {
  const times = results.flatMap(({ seconds }) => seconds ?? []);
  return times.length && (1000 * times.reduce((sum, time) => sum + time)) / times.length;
}
