import { spawnSync } from 'node:child_process';
import { toLayout, type Position } from '../../src/engine.js';
import type { Verdict } from '../../src/solver.js';
import type { Result } from './measure.js';

/** Whether Freecell Solver is installed. If it is not, this says so. */
export function hasPeer(): boolean {
  if (!spawnSync('fc-solve', ['--version']).error) return true;
  console.log(
    '\nfc-solve is not installed, so there is no comparison. It is in Debian’s package freecell-solver-bin.',
  );
  return false;
}

/** Asks Freecell Solver about a new deal, and stops it after so much CPU time. */
export function askPeer(position: Position, limitSeconds: number, options = ''): Result {
  const rows = toLayout(position).tableau.map(({ up }) => `${up.join(' ')}\n`);
  const command = `ulimit -t ${limitSeconds}; fc-solve ${options} -m; times`;
  const { stdout } = spawnSync('bash', ['-c', command], {
    input: rows.join(''),
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, LC_ALL: 'C' },
  });
  let verdict: Verdict = 'unknown';
  if (stdout.includes('This game is solveable')) verdict = 'winnable';
  if (stdout.includes('I could not solve this game')) verdict = 'unwinnable';
  const [, user, system] = /0m([\d.]+)s 0m([\d.]+)s\s*$/.exec(stdout)!;
  const ms = (Number(user) + Number(system)) * 1000;
  return { verdict, moves: [], ms, ranOut: verdict === 'unknown' };
}
