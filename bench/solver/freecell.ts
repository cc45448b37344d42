import { spawnSync } from 'node:child_process';
import { deal, toLayout, type Position } from '../../src/engine.js';
import { timeSolving } from './measure.js';
import { printCells, printHeader } from './table.js';

const LOST_DEAL = 11982;
/** Stops the peer after a second of CPU time, then prints the time that it used. */
const PEER_COMMAND = 'ulimit -t 1; fc-solve -m; times';

interface Attempt {
  isWon: boolean;
  ms: number;
}

function timePeer(position: Position): Attempt {
  const rows = toLayout(position).tableau.map(({ up }) => `${up.join(' ')}\n`);
  const { stdout } = spawnSync('bash', ['-c', PEER_COMMAND], {
    input: rows.join(''),
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, LC_ALL: 'C' },
  });
  const [, user, system] = /0m([\d.]+)s 0m([\d.]+)s\s*$/.exec(stdout)!;
  return { isWon: stdout.includes('is solveable'), ms: (Number(user) + Number(system)) * 1000 };
}

function printAttempts(name: string, attempts: Attempt[]): number {
  const times = attempts.map(({ ms }) => ms).sort((a, b) => a - b);
  const total = times.reduce((sum, ms) => sum + ms);
  const wins = `${attempts.filter(({ isWon }) => isWon).length} of ${attempts.length}`;
  const spread = [times[times.length >> 1], times.at(-1)!].map((ms) => `${ms.toFixed(0)} ms`);
  printCells(name, wins, `${(total / 1000).toFixed(1)} s`, ...spread);
  return total;
}

/** The numbered deals from 1, beside Freecell Solver with its default settings. */
export function benchFreeCell(count: number): void {
  const deals = Array.from({ length: count }, (_, index) => deal('freecell', index + 1));
  printHeader('FreeCell solver', 'won in 1 s', 'total', 'median', 'slowest');
  const results = deals.map((position) => timeSolving(position));
  const ours = printAttempts(
    'this one',
    results.map(({ verdict, ms }) => ({ isWon: verdict === 'winnable', ms })),
  );
  if (spawnSync('fc-solve', ['--version']).error) {
    console.log(
      '\nfc-solve is not installed, so there is no comparison. It is in Debian’s package freecell-solver-bin.',
    );
  } else {
    const peers = printAttempts('`fc-solve`', deals.map(timePeer));
    console.log(`\nThis solver took ${(ours / peers).toFixed(2)} times as long as fc-solve.`);
  }
  const { verdict, ms } = timeSolving(deal('freecell', LOST_DEAL), Infinity);
  console.log(`Deal ${LOST_DEAL} is ${verdict}, found in ${ms.toFixed(0)} ms.`);
}
