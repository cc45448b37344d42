// npx tsx bench/solver.ts [--quick] [--endgames N]
// Prints the tables of docs/solver.md. Times are CPU time, so other programs disturb them less.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { applyMove, deal, fromLayout, type Position } from '../src/engine.js';
import { decide } from '../src/solvers/decide.js';
import type { Solution } from '../src/solver.js';
import { parseDeals } from '../test/support/deals.js';
import { playAtRandom, seededRandom } from '../test/support/random-play.js';
import { bruteForce } from '../test/solvers/brute-force.js';
import { randomEndgame } from '../test/solvers/endgames.js';

const TIME_LIMIT_MS = 1000;
/** Reading the CPU clock costs about as much as a step. */
const STEPS_PER_READING = 128;
const BRUTE_FORCE_POSITIONS = 2000;
const MID_GAME_SHARE = 1 / 4;
const WARM_UP_DEALS = 3;
/** An undecided deal takes the whole time limit, so games with many of those get fewer deals. */
const DEAL_COUNTS = {
  'threes-company': 1000,
  'thumb-and-pouch': 1000,
  klondike: 1000,
  chinaman: 1000,
  'forty-thieves': 120,
  deuces: 120,
};

const { values: options } = parseArgs({
  options: { quick: { type: 'boolean' }, endgames: { type: 'string' } },
});
const scale = options.quick ? 0.1 : 1;

type Result = Solution & { ms: number };

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The work that `solve` does, with its moves checked by the engine, but with no pauses. */
function timeSolving(position: Position): Result {
  const start = cpuMs();
  const search = decide(position);
  for (let steps = 1; ; steps++) {
    const step = search.next();
    if (!step.done && steps % STEPS_PER_READING) continue;
    const ms = cpuMs() - start;
    if (ms > TIME_LIMIT_MS) return { verdict: 'unknown', moves: [], ms };
    if (step.done) return { ...step.value, ms };
  }
}

/** A good start and then some blunders: part of a winning line, then up to 30 random moves. */
function midGame(start: Position, { moves }: Solution, seed: number): Position {
  const below = seededRandom(seed);
  const played = moves.slice(0, below((moves.length >> 1) + 1)).reduce(applyMove, start);
  return playAtRandom(played, 1 + below(30), seed).positions.at(-1)!;
}

function printHeader(...titles: string[]): void {
  console.log(`\n| ${titles.join(' | ')} |\n|${' --- |'.repeat(titles.length)}`);
}

function printRow(name: string, results: Result[], ...more: unknown[]): void {
  const share = (...verdicts: string[]): string => {
    const count = results.filter(({ verdict }) => verdicts.includes(verdict)).length;
    return `${((100 * count) / results.length).toFixed(1)}%`;
  };
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  const timeAt = (fraction: number): string => {
    const ms = times[Math.floor(times.length * fraction)];
    return ms > TIME_LIMIT_MS ? 'over 1 s' : `${ms.toFixed(1)} ms`;
  };
  const shares = [share('winnable', 'unwinnable'), share('winnable'), share('unwinnable')];
  const cells = [name, results.length, ...shares, timeAt(0.5), timeAt(0.9), ...more];
  console.log(`| ${cells.join(' | ')} |`);
}

const COLUMNS = ['positions', 'count', 'decided in 1 s', 'won', 'lost', 'median', 'p90'];

function benchGames(): void {
  printHeader(...COLUMNS);
  for (const [game, fullCount] of Object.entries(DEAL_COUNTS)) {
    for (let seed = 0; seed < WARM_UP_DEALS; seed++) timeSolving(deal(game, `warm-up-${seed}`));
    const deals = Array.from({ length: fullCount * scale }, (_, n) => deal(game, `bench-${n}`));
    const results = deals.map(timeSolving);
    printRow(game, results);
    const midGames = deals
      .slice(0, Math.ceil(deals.length * MID_GAME_SHARE))
      .map((start, index) => midGame(start, results[index], index));
    printRow(`${game}, mid-game`, midGames.map(timeSolving));
  }
}

/** Returns the number of wrong verdicts. */
function benchLabelled(name: string): number {
  const file = new URL(`../test/fixtures/deals/${name}.jsonl`, import.meta.url);
  const deals = parseDeals(readFileSync(file, 'utf8'));
  const results = deals.map(({ layout }) => timeSolving(fromLayout(layout)));
  const wrong = results.filter(
    ({ verdict }, index) => verdict !== 'unknown' && verdict !== deals[index].verdict,
  );
  printRow(name, results, wrong.length);
  return wrong.length;
}

/** Returns the number of wrong verdicts. A win is proved by its moves, so only losses are tried. */
function benchEndgames(count: number): number {
  const results: Result[] = [];
  const checks = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let seed = 0; seed < count; seed++) {
    const position = randomEndgame(seed);
    results.push(timeSolving(position));
    if (results[seed].verdict === 'unwinnable') {
      checks[bruteForce(position, BRUTE_FORCE_POSITIONS)]++;
    }
  }
  printRow('endgames under random rules', results, checks.winnable);
  console.log(
    `\nBrute force confirmed ${checks.unwinnable} lost endgames and gave up on ${checks.unknown}.`,
  );
  return checks.winnable;
}

console.log(`Solver: Node ${process.version}, ${cpus()[0].model}.`);
// Asking for a number of endgames runs the checks of the verdicts alone.
if (!options.endgames) benchGames();
printHeader(...COLUMNS, 'wrong');
const wrongCounts = [
  ...['threes-company', 'thumb-and-pouch', 'thumb-and-pouch-hard'].map(benchLabelled),
  benchEndgames(Number(options.endgames ?? 1000 * scale)),
];
if (wrongCounts.some(Boolean)) process.exitCode = 1;
