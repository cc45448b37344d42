// For Klondike and games like it. docs/internals/solver-klondike.md has the proofs.

import { countCards, pilesOf, type Position } from '../../engine/position.js';
import { isStockAndWaste, rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { tidy } from '../best-first/tidy.js';
import type { Search, Solver } from '../search.js';
import { limitSteps } from '../steps.js';
import { StockAndWasteBoard } from '../stock-and-waste/board.js';
import { searchStockAndWaste } from '../stock-and-waste/index.js';
import { toMoves } from '../stock-and-waste/line.js';
import { hasOnlyRuns } from '../stock-and-waste/runs.js';
import { EasierGame } from './easier-game.js';
import { toPlays } from './line.js';
import { searchDepthFirst } from './search.js';
import { KlondikeTable, type Step } from './table.js';

/** A talon must fit in one number, and the ways to dig out the columns in a small list. */
const LONGEST_TALON = 30;
const MOST_DEPTHS = 2 ** 18;
/** The general solver's lines are shorter, so it is given this long to find one. */
const SHORT_LINE_STEPS = 1500;

/** A search that has gone wrong early may never find out, so short fresh starts come first. */
const ROUNDS: [capacity: number, whim: number][] = [
  [2 ** 13, 0],
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((whim): [number, number] => [2 ** 12, whim]),
  [2 ** 21, 0],
];

/** Whether the method holds here: Klondike's way of building, and every face-up card in a run. */
export function fitsKlondike(position: Position): boolean {
  if (!isStockAndWaste(position.ruleset)) return false;
  const { decks, build, emptyColumn } = rulesOf(position);
  const columns = pilesOf(position, 'tableau');
  return (
    decks === 1 &&
    build === 'other-color' &&
    emptyColumn === 'highest' &&
    countCards(position, 'stock') + countCards(position, 'waste') <= LONGEST_TALON &&
    columns.reduce((ways, { hidden }) => ways * (hidden + 2), 1) <= MOST_DEPTHS &&
    hasOnlyRuns(position)
  );
}

/** Only for a position for which `fitsKlondike` holds. */
export function* findSteps(position: Position): Search<Step[] | 'lost' | undefined> {
  const table = new KlondikeTable(new StockAndWasteBoard(position));
  const start = table.words.slice();
  const easier = new EasierGame(table);
  for (const [capacity, whim] of ROUNDS) {
    yield;
    table.words.set(start);
    const outcome = yield* searchDepthFirst(table, easier, capacity, whim);
    if (outcome) return outcome;
  }
  return undefined;
}

function* searchKlondike(position: Position): Search {
  const steps = yield* findSteps(position);
  if (!steps) return { verdict: 'unknown', moves: [] };
  if (steps === 'lost') return { verdict: 'unwinnable', moves: [] };
  const short = yield* limitSteps(searchStockAndWaste(position), SHORT_LINE_STEPS);
  if (short?.verdict === 'winnable') return short;
  const plays = toPlays(new StockAndWasteBoard(position), steps);
  yield;
  const tidied = yield* tidy(new StockAndWasteBoard(position), plays);
  return { verdict: 'winnable', moves: toMoves(position, tidied) };
}

export const klondikeSolver: Solver = { isSoundFor: fitsKlondike, search: searchKlondike };
