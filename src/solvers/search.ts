import type { Position } from '../engine/position.js';
import type { Move } from '../engine/ruleset.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  verdict: Verdict;
  /** A winning line for `winnable`; otherwise empty. */
  moves: Move[];
}

/**
 * A computation that can be put down and picked up. It yields after every small batch of work
 * (well under a millisecond) and never reads a clock, so its course is the same on every device.
 */
export type Search<Result = Solution> = Generator<void, Result, void>;

/** A search that has the rules of some games built in, and so is wrong about any other. */
export interface Solver {
  isSoundFor(position: Position): boolean;
  search(position: Position): Search;
}
