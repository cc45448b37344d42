// npx tsx bench/coach.ts [--quick] [--only play|steps|tiers] [GAME...]
// Prints the tables of docs/coach.md. Times are CPU time, so other programs disturb them less.

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { applyMove, deal, isWon } from '../src/engine.js';
import { requireRuleset } from '../src/games/catalog.js';
import { coachWins } from '../src/solvers/coach/advice.js';
import {
  fairLine,
  findOdds,
  listedSeedsOfTier,
  rateDeal,
  seedOfTier,
} from '../src/solvers/coach/index.js';
import { TIERS } from '../src/solvers/coach/types.js';
import type { Search } from '../src/solvers/search.js';
import { winsGreedily } from './coach/greedy.js';

/** How many deals are played, and how many are rated. A rating takes much longer. */
const DEAL_COUNTS: Record<string, [played: number, rated: number]> = {
  'threes-company': [2000, 500],
  'thumb-and-pouch': [2000, 1000],
  klondike: [200, 60],
  'klondike-draw-three': [500, 0],
  chinaman: [200, 60],
  freecell: [100, 0],
  'spider-one-suit': [100, 0],
  'spider-two-suits': [100, 0],
  spider: [100, 0],
  'forty-thieves': [100, 0],
  deuces: [100, 0],
  'klondike-vegas': [200, 200],
  yukon: [200, 200],
  pyramid: [2000, 1000],
  tripeaks: [2000, 1000],
  golf: [2000, 1000],
};
const SEEDS_PER_TIER = 2;
const GAMES_STEPPED = 5;

const { values: options, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, only: { type: 'string' } },
  allowPositionals: true,
});
const games = positionals.length ? positionals : Object.keys(DEAL_COUNTS);

function dealsOf(game: string, count: number) {
  const length = options.quick ? count / 10 : count;
  return Array.from({ length }, (_, index) => deal(game, `bench-${index}`));
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs a search without its pauses, and adds its time to a list. */
function timed<Result>(search: Search<Result>, times: number[] = []): Result {
  const start = cpuMs();
  let step = search.next();
  while (!step.done) step = search.next();
  times.push(cpuMs() - start);
  return step.value;
}

/** The time of each step of a search. A task is 5 ms and one step. */
function stepTimes(search: Search<unknown>): number[] {
  const times: number[] = [];
  for (let done = false; !done;) {
    const start = performance.now();
    done = !!search.next().done;
    times.push(performance.now() - start);
  }
  return times;
}

/** A search takes the same steps each time, so the shorter of two times leaves interruptions out. */
function longestStep(search: () => Search<unknown>): number {
  const [first, second] = [stepTimes(search()), stepTimes(search())];
  return first.reduce((longest, time, step) => Math.max(longest, Math.min(time, second[step])), 0);
}

function quantile(times: number[], share: number): string {
  const ms = times.sort((a, b) => a - b)[Math.ceil(times.length * share) - 1];
  return ms === undefined ? '' : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

function percent(results: boolean[]): string {
  return `${((100 * results.filter(Boolean).length) / results.length).toFixed(1)}%`;
}

function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

function playBlind(game: string): void {
  const deals = dealsOf(game, DEAL_COUNTS[game][0]);
  const advice: number[] = [];
  const fair = deals.map((position) => {
    for (;;) {
      const moves = timed(fairLine(position), advice);
      position = moves.reduce(applyMove, position);
      if (!moves.length || isWon(position)) return isWon(position);
    }
  });
  const greedy = deals.map(winsGreedily);
  const times = [quantile(advice, 0.95), quantile(advice, 1)];
  row(game, deals.length, percent(fair), percent(greedy), ...times);
}

function timeSteps(game: string): void {
  const deals = dealsOf(game, DEAL_COUNTS[game][0]).slice(0, GAMES_STEPPED);
  const steps = deals.map((position) => longestStep(() => coachWins(position)));
  const odds: number[] = [];
  timed(findOdds(deals[0]), odds);
  steps.push(longestStep(() => findOdds(deals[0])));
  row(game, quantile(odds, 1), quantile(steps, 1));
}

function sortIntoTiers(game: string): void {
  const deals = dealsOf(game, DEAL_COUNTS[game][1]);
  const ratings = deals.map((position) => timed(rateDeal(position)));
  const cells = TIERS.map((tier) => {
    const wins = deals.filter((_, index) => ratings[index] === tier).map(winsGreedily);
    return wins.length ? `${percent(wins)} of ${wins.length}` : '';
  });

  const dealing: number[] = [];
  let drawn = 0;
  for (const tier of TIERS) {
    for (let left = options.quick ? 1 : SEEDS_PER_TIER; left--;) {
      const search = seedOfTier(requireRuleset(game), tier, () => `drawn-${drawn++}`);
      const seed = listedSeedsOfTier(requireRuleset(game), tier)[left] ?? timed(search, dealing);
      const rating = seed && timed(rateDeal(deal(game, seed)));
      if (rating !== tier) throw new Error(`Asked for ${tier} ${game}, got ${seed}: ${rating}.`);
    }
  }
  row(game, deals.length, ...cells, quantile(dealing, 0.5), quantile(dealing, 1));
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const runs = (part: string) => !options.only || options.only === part;
if (runs('play')) {
  heading('game', 'deals', 'fair player', 'greedy player', 'advice, p95', 'longest');
  games.forEach(playBlind);
}
if (runs('steps')) {
  heading('game', 'odds', 'longest step');
  games.forEach(timeSteps);
}
if (runs('tiers')) {
  heading('game', 'deals', ...TIERS, 'dealing, median', 'longest');
  games.forEach(sortIntoTiers);
}
