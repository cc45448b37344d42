import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { deal, type Position } from '../../src/engine.js';
import { decide } from '../../src/solvers/decide.js';
import { SHORT_GAMES } from '../../test/support/random-play.js';
import { timeSolving } from './measure.js';
import { longestStepMs } from './steps.js';
import { printCells, printHeader } from './table.js';

const STEPS_PER_READING = 2000;

/** The most that the search holds at once, in objects and arrays, with garbage left out. */
function peakMegabytes(position: Position): number {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const inUse = (): number => {
    // The first collection only starts to free the arrays.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  const before = inUse();
  let peak = before;
  const search = decide(position);
  for (let steps = 0; !search.next().done; steps++) {
    if (steps % STEPS_PER_READING === 0) peak = Math.max(peak, inUse());
  }
  return peak - before;
}

/** What the slowest of so many deals costs a page. */
export function benchSlowest(count: number): void {
  printHeader('game', 'longest step', 'memory');
  for (const game of [...SHORT_GAMES, 'klondike-vegas', 'yukon']) {
    const deals = Array.from({ length: count }, (_, index) => deal(game, `bench-${index}`));
    const times = deals.map((position) => timeSolving(position).ms);
    const slowest = deals[times.indexOf(Math.max(...times))];
    const step = `${longestStepMs(slowest).toFixed(1)} ms`;
    printCells(game, step, `${peakMegabytes(slowest).toFixed(0)} MB`);
  }
}
