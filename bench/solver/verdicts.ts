import { readFileSync } from 'node:fs';
import { fromLayout, type Position } from '../../src/engine.js';
import { bruteForce } from '../../test/solvers/brute-force.js';
import { randomEndgame } from '../../test/solvers/endgames.js';
import { freeCellEndgame } from '../../test/solvers/freecell/endgames.js';
import { spiderEndgame } from '../../test/solvers/spider/endgames.js';
import { parseDeals } from '../../test/support/deals.js';
import { timeSolving } from './measure.js';
import { printHeader, printResults, RESULT_COLUMNS } from './table.js';

const BRUTE_FORCE_POSITIONS = 1000;

function benchLabelled(name: string): number {
  const file = new URL(`../../test/fixtures/deals/${name}.jsonl`, import.meta.url);
  const deals = parseDeals(readFileSync(file, 'utf8'));
  const results = deals.map(({ layout }) => timeSolving(fromLayout(layout)));
  const wrong = results.filter(
    ({ verdict }, index) => verdict !== 'unknown' && verdict !== deals[index].verdict,
  );
  printResults(name, results, '', wrong.length);
  return wrong.length;
}

/** A win is proved by its moves, so only losses go to the brute-force search. */
function benchEndgames(name: string, count: number, endgame: (seed: number) => Position): number {
  const checks = { winnable: 0, unwinnable: 0, unknown: 0 };
  const results = Array.from({ length: count }, (_, seed) => {
    const position = endgame(seed);
    const result = timeSolving(position);
    if (result.verdict === 'unwinnable') checks[bruteForce(position, BRUTE_FORCE_POSITIONS)]++;
    return result;
  });
  const losses = checks.winnable + checks.unwinnable + checks.unknown;
  printResults(name, results, `${checks.unwinnable} of ${losses}`, checks.winnable);
  return checks.winnable;
}

/** Returns whether every verdict was right. */
export function benchVerdicts(scale: number): boolean {
  printHeader(...RESULT_COLUMNS, 'losses confirmed', 'wrong');
  const wrongCounts = [
    ...['threes-company', 'thumb-and-pouch', 'thumb-and-pouch-hard'].map(benchLabelled),
    benchEndgames('endgames under random rules', 600 * scale, randomEndgame),
    benchEndgames('FreeCell after careless play', 300 * scale, freeCellEndgame),
    benchEndgames('Spider endgames', 300 * scale, spiderEndgame),
  ];
  return !wrongCounts.some(Boolean);
}
