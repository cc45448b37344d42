import { deal, type Position } from '../../src/engine.js';
import { BUILT_IN } from '../../src/games/all.js';
import { decide } from '../../src/solvers/decide.js';
import { cpuMs } from './measure.js';

const STEP_LIMIT = 70_000;

/** The wall clock counts other programs and the CPU clock the compiler, so the smaller is kept. */
function stepTimes(position: Position): Float64Array {
  const search = decide(position);
  const times = new Float64Array(STEP_LIMIT);
  for (let step = 0, done = false; !done && step < STEP_LIMIT; step++) {
    const [cpu, wall] = [cpuMs(), performance.now()];
    done = !!search.next().done;
    times[step] = Math.min(performance.now() - wall, cpuMs() - cpu);
  }
  return times;
}

/** A search takes the same steps each time, so the quicker of two runs leaves out interruptions. */
export function longestStepMs(position: Position): number {
  const again = stepTimes(position);
  return stepTimes(position).reduce(
    (most, ms, step) => Math.max(most, Math.min(ms, again[step])),
    0,
  );
}

export function benchSteps(): void {
  const positions = BUILT_IN.flatMap(({ id }) => [deal(id, 'bench-0'), deal(id, 'bench-1')]);
  const longest = Math.max(...[...positions, deal('freecell', 11982)].map(longestStepMs));
  console.log(`\nThe longest step took ${longest.toFixed(1)} ms.`);
}
