import { deal } from '../../src/engine.js';
import { timeSolving, type Result } from './measure.js';
import { askPeer, hasPeer } from './peer.js';
import { printCells, printHeader } from './table.js';

const LOST_DEAL = 11982;
const PEER_SECONDS = 1;

function printAttempts(name: string, attempts: Result[]): number {
  const times = attempts.map(({ ms }) => ms).sort((a, b) => a - b);
  const total = times.reduce((sum, ms) => sum + ms);
  const wins = `${attempts.filter(({ verdict }) => verdict === 'winnable').length} of ${attempts.length}`;
  const spread = [times[times.length >> 1], times.at(-1)!].map((ms) => `${ms.toFixed(0)} ms`);
  printCells(name, wins, `${(total / 1000).toFixed(1)} s`, ...spread);
  return total;
}

/** The numbered deals from 1, beside Freecell Solver with its default settings. */
export function benchFreeCell(count: number): void {
  const deals = Array.from({ length: count }, (_, index) => deal('freecell', index + 1));
  printHeader('FreeCell solver', 'won in 1 s', 'total', 'median', 'slowest');
  const results = deals.map((position) => timeSolving(position));
  const ours = printAttempts('this one', results);
  if (hasPeer()) {
    const attempts = deals.map((position) => askPeer(position, PEER_SECONDS));
    const peers = printAttempts('`fc-solve`', attempts);
    console.log(`\nThis solver took ${(ours / peers).toFixed(2)} times as long as fc-solve.`);
  }
  const { verdict, ms } = timeSolving(deal('freecell', LOST_DEAL), Infinity);
  console.log(`Deal ${LOST_DEAL} is ${verdict}, found in ${ms.toFixed(0)} ms.`);
}
