import type { Search } from './search.js';

const SLICE_MS = 5;

export interface Limits {
  /** Give up after this long. */
  timeLimitMs?: number;
  /** Give up when this is aborted. */
  signal?: AbortSignal;
}

/** Lets the page handle input and paint. A message, unlike a timer, is not held back by 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      // An open port would keep Node running.
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs a search a slice at a time. Undefined if a limit stops it first. */
export async function runInSlices<Result>(
  search: Search<Result>,
  { timeLimitMs = Infinity, signal }: Limits = {},
): Promise<Result | undefined> {
  const deadline = performance.now() + timeLimitMs;
  for (;;) {
    // Even the first slice waits, or searches awaited one after another would join into one task.
    await nextTask();
    const now = performance.now();
    if (signal?.aborted || now >= deadline) return undefined;
    do {
      const step = search.next();
      if (step.done) return step.value;
    } while (performance.now() < Math.min(now + SLICE_MS, deadline));
  }
}
