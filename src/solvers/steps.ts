import type { Search } from './search.js';

/** The same search, cut off after a number of steps: a limit that is equal on every device. */
export function* limitSteps<Result>(
  search: Search<Result>,
  steps: number,
): Search<Result | undefined> {
  while (steps--) {
    const step = search.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}
