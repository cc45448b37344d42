import type { Position } from '../../src/engine.js';
import type { Solution } from '../../src/solver.js';
import { decide } from '../../src/solvers/decide.js';

/** Reading the CPU clock costs about as much as a step. */
const STEPS_PER_READING = 128;

export type Result = Solution & { ms: number; ranOut: boolean };

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The work that `solve` does, with its moves checked by the engine, but with no pauses. */
export function timeSolving(position: Position, limitMs = 1000): Result {
  const start = cpuMs();
  const search = decide(position);
  for (let steps = 1; ; steps++) {
    const step = search.next();
    if (!step.done && steps % STEPS_PER_READING) continue;
    const ms = cpuMs() - start;
    if (ms > limitMs) return { verdict: 'unknown', moves: [], ms, ranOut: true };
    if (step.done) return { ...step.value, ms, ranOut: false };
  }
}
