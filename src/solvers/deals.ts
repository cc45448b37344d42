import { dealSeed } from '../engine/deal.js';
import type { Ruleset } from '../engine/ruleset.js';
import { decide } from './decide.js';
import type { Search } from './search.js';
import { runInSlices } from './slices.js';
import { limitSteps } from './steps.js';

/** With the step that crosses it, this keeps a new game within 8 ms. */
const QUICK_MS = 6;
/** Steps are counted, not timed, so that every device picks the same daily deal. */
const STEPS_PER_ATTEMPT = 10_000;
const ATTEMPTS = 40;

function* firstWinnable(
  ruleset: Ruleset,
  seedAt: (attempt: number) => string,
): Search<string | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const seed = seedAt(attempt);
    const position = dealSeed(ruleset, seed);
    yield;
    const solution = yield* limitSteps(decide(position), STEPS_PER_ATTEMPT);
    if (solution?.verdict === 'winnable') return seed;
  }
  return undefined;
}

/** A fresh seed if one can be won within a few milliseconds. */
export function quickWinnableSeed(ruleset: Ruleset, randomSeed: () => string): string | undefined {
  const deadline = performance.now() + QUICK_MS;
  const search = firstWinnable(ruleset, () => randomSeed());
  let step = search.next();
  while (!step.done && performance.now() < deadline) step = search.next();
  return step.value ?? undefined;
}

/** The first of a series of seeds that the solver wins: the same one on every device. */
export function searchWinnableSeed(
  ruleset: Ruleset,
  seedAt: (attempt: number) => string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  return runInSlices(firstWinnable(ruleset, seedAt), { signal });
}
