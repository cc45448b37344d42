import { demand, isObject, quote } from './engine/checks.js';
import { Position } from './engine/position.js';
import { decideWithin } from './solvers/decide.js';
import type { Solution } from './solvers/search.js';
import type { Limits } from './solvers/slices.js';

export type { Solution, Verdict } from './solvers/search.js';

const DEFAULT_TIME_LIMIT_MS = 5000;

/**
 * Finds out whether a position can be won, knowing every card. It works in short slices, so the
 * page stays responsive. Reaching the time limit (5 s by default) or aborting gives `unknown`.
 */
export async function solve(position: Position, options: Limits = {}): Promise<Solution> {
  demand(
    position instanceof Position,
    `solve needs a Position from deal or fromLayout, not ${quote(position)}.`,
  );
  demand(isObject(options as unknown), `Options must be an object, not ${quote(options)}.`);
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, signal } = options;
  demand(
    typeof timeLimitMs === 'number' && timeLimitMs >= 0,
    `timeLimitMs must be a number from 0, not ${quote(timeLimitMs)}.`,
  );
  demand(
    !signal || typeof signal.aborted === 'boolean',
    `signal must be an AbortSignal, not ${quote(signal)}.`,
  );
  return decideWithin(position, { timeLimitMs, signal });
}
