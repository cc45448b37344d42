import { deal } from '../engine/deal.js';
import { decide } from './decide.js';
import type { Search } from './search.js';
import { listedSeed } from './seed-lists.js';
import { runInSlices } from './slices.js';
import { limitSteps } from './steps.js';

const DAY_MS = 86_400_000;
/** With the step that crosses it, this keeps a new game within 8 ms. */
const QUICK_MS = 6;
// These two, with the search itself, settle which deal a host's own game gets on a date.
const STEPS_PER_ATTEMPT = 10_000;
const ATTEMPTS = 40;

function* firstWinnable(
  variantId: string,
  seedAt: (attempt: number) => string,
): Search<string | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seed = seedAt(attempt);
    const position = deal(variantId, seed);
    yield;
    const solution = yield* limitSteps(decide(position), STEPS_PER_ATTEMPT);
    if (solution?.verdict === 'winnable') return seed;
  }
  return undefined;
}

/** The solved seed for a date, given as `YYYY-MM-DD`. Undefined for a host's own game. */
export function listedDailySeed(variantId: string, isoDate: string): string | undefined {
  return listedSeed(variantId, Date.parse(isoDate) / DAY_MS);
}

/** A fresh seed if one can be won within a few milliseconds, or else a listed one, if any. */
export function quickWinnableSeed(variantId: string, randomSeed: () => string): string | undefined {
  const deadline = performance.now() + QUICK_MS;
  const search = firstWinnable(variantId, () => randomSeed());
  let step = search.next();
  while (!step.done && performance.now() < deadline) step = search.next();
  return step.value ?? listedSeed(variantId, Math.floor(Math.random() * 2 ** 32));
}

/** The first of a series of seeds that the solver wins: the same one on every device. */
export function searchWinnableSeed(
  variantId: string,
  seedAt: (attempt: number) => string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  return runInSlices(firstWinnable(variantId, seedAt), { signal });
}
