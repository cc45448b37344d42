import type { Result } from './measure.js';

export function printCells(...cells: unknown[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...titles: string[]): void {
  console.log();
  printCells(...titles);
  printCells(...titles.map(() => '---'));
}

export const RESULT_COLUMNS = ['positions', 'count', 'decided', 'won', 'lost', 'median', 'p90'];

export function printResults(name: string, results: Result[], ...more: unknown[]): void {
  const share = (...verdicts: string[]): string => {
    const count = results.filter(({ verdict }) => verdicts.includes(verdict)).length;
    return `${((100 * count) / results.length).toFixed(1)}%`;
  };
  const byTime = [...results].sort((a, b) => a.ms - b.ms);
  const timeAt = (fraction: number): string => {
    const { ms, ranOut } = byTime[Math.floor(byTime.length * fraction)];
    return ranOut ? 'over the limit' : `${ms.toFixed(1)} ms`;
  };
  const shares = [share('winnable', 'unwinnable'), share('winnable'), share('unwinnable')];
  printCells(name, results.length, ...shares, timeAt(0.5), timeAt(0.9), ...more);
}
