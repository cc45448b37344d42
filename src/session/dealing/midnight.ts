import { msUntilMidnight } from './daily.js';
import type { Environment } from '../environment.js';

/** A change of the clocks moves midnight, so the wait for it is worked out again this often. */
const LONGEST_WAIT_MS = 3_600_000;

/** Calls back at midnight, and perhaps at other times. Returns the function that calls it off. */
export function watchMidnight(
  environment: Environment,
  timeZone: string | undefined,
  check: () => void,
): () => void {
  let cancel: () => void;
  const wait = (): void => {
    const waitMs = Math.min(msUntilMidnight(environment.time(), timeZone), LONGEST_WAIT_MS);
    cancel = environment.after(waitMs, () => {
      wait();
      check();
    });
  };
  wait();
  return () => cancel();
}
