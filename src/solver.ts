import { demand, isObject, quote } from './engine/checks.js';
import { Position } from './engine/position.js';
import type { Move } from './engine/ruleset.js';
import { fairLine, rateDeal } from './solvers/coach/index.js';
import type { Tier } from './solvers/coach/types.js';
import { decideWithin } from './solvers/decide.js';
import type { Solution } from './solvers/search.js';
import { runInSlices, type Limits } from './solvers/slices.js';

export type { Solution, Verdict } from './solvers/search.js';

const DEFAULT_TIME_LIMIT_MS = 5000;

function demandPosition(caller: string, position: unknown): void {
  demand(
    position instanceof Position,
    `${caller} needs a Position from deal or fromLayout, not ${quote(position)}.`,
  );
}

/**
 * Finds out whether a position can be won, knowing every card. It works in short slices, so the
 * page stays responsive. Reaching the time limit (5 s by default) or aborting gives `unknown`.
 */
export async function solve(position: Position, options: Limits = {}): Promise<Solution> {
  demandPosition('solve', position);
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

/**
 * A good player's moves, up to and including the next that shows an unseen card, or to the win.
 * Failing that, they make some progress. They depend only on cards that the player has seen.
 */
export async function advise(position: Position): Promise<{ moves: Move[] }> {
  demandPosition('advise', position);
  return { moves: (await runInSlices(fairLine(position)))! };
}

/** How hard a position is to win blind. Every tier is winnable, and every device gives the same. */
export async function rate(position: Position): Promise<Tier | 'unwinnable' | 'unknown'> {
  demandPosition('rate', position);
  return (await runInSlices(rateDeal(position)))!;
}
