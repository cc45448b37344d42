import type { Earlier } from './earlier/kept.js';
import { isCount, isDuration, isSeed, listOf, pick } from './fields.js';
import { writeResults, type Result } from './results.js';

const MAX_SHOWN_SEEDS = 60;

/** What is kept of a variant beside its results. A best of 0 means that there is none yet. */
export interface Highlights {
  bestTimeMs: number;
  fewestMoves: number;
  /** The latest seeds on which "Show me" was used, each with its time. */
  shownSeeds: [seed: string, at: number][];
}

/** All that is known of how one variant has been played. */
export interface History extends Highlights {
  /** The oldest first. */
  results: Result[];
  earlier: Earlier;
}

export const NO_HIGHLIGHTS: Highlights = { bestTimeMs: 0, fewestMoves: 0, shownSeeds: [] };

export function checkHighlights(fields: unknown): Highlights {
  return pick<Highlights>(fields, {
    bestTimeMs: isDuration,
    fewestMoves: isCount,
    shownSeeds: listOf(
      (pair) => Array.isArray(pair) && pair.length === 2 && isSeed(pair[0]) && isCount(pair[1]),
      MAX_SHOWN_SEEDS,
    ),
  });
}

/** The same in either order. */
export function mergeHighlights(a: Highlights, b: Highlights): Highlights {
  const better = (x: number, y: number): number => (x && y ? Math.min(x, y) : x || y);
  const shown = [...a.shownSeeds, ...b.shownSeeds]
    .sort((x, y) => y[1] - x[1] || (x[0] < y[0] ? -1 : 1))
    .filter(([seed], index, all) => all.findIndex(([other]) => other === seed) === index);
  return {
    bestTimeMs: better(a.bestTimeMs, b.bestTimeMs),
    fewestMoves: better(a.fewestMoves, b.fewestMoves),
    shownSeeds: shown.slice(0, MAX_SHOWN_SEEDS),
  };
}

/** A history as a backup holds it. */
export function writeHistory(history: History): object {
  const { counters, gameIds } = history.earlier;
  return { ...history, results: writeResults(history.results), earlier: { counters, gameIds } };
}
