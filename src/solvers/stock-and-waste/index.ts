// docs/internals/solver-methods.md says why this solver's verdicts can be trusted.

import type { Position } from '../../engine/position.js';
import { isStockAndWaste, rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { tidy } from '../best-first/tidy.js';
import { Tree, type SearchOutcome } from '../best-first/tree.js';
import type { Search, Solver } from '../search.js';
import { limitSteps } from '../steps.js';
import { StockAndWasteBoard } from './board.js';
import { CAREFUL, EAGER } from './estimate.js';
import { guideBy } from './guide.js';
import { toMoves } from './line.js';
import { followRelaxedWin, searchWithOpenTalon } from './turning-several.js';
import { RelaxedGame } from './relaxed.js';

/** The rounds win an easy deal sooner than the searches for turning several, so they go first. */
const HEAD_START_STEPS = 10_000;
/** How many positions a search may hold in each round. Most deals need only the first. */
const SMALL = 2 ** 10;
const MEDIUM = 2 ** 13;
const LARGE = 2 ** 17;

function* searchInGrowingRounds(position: Position): Search<SearchOutcome> {
  const { build, decks } = rulesOf(position);
  const weightSets = build === 'same-suit' ? [CAREFUL, EAGER] : [EAGER, CAREFUL];
  for (const capacity of [SMALL, MEDIUM, LARGE]) {
    const board = new StockAndWasteBoard(position);
    yield;
    const tree = new Tree(board, capacity);
    // Consulting the relaxed game slows an easy win down, so it waits for the last round.
    const relaxed = capacity === LARGE && decks === 1 ? new RelaxedGame() : undefined;
    for (const weights of weightSets) {
      yield;
      const outcome = yield* tree.search(guideBy(board, weights, relaxed));
      if (outcome) return outcome;
    }
  }
  return undefined;
}

function* searchTurningSeveral(position: Position): Search<SearchOutcome> {
  const { decks, turn, redeals } = rulesOf(position);
  if (decks > 1 || turn === 1) return undefined;
  const outcome = yield* searchWithOpenTalon(position);
  return outcome ?? (redeals === 'unlimited' ? yield* followRelaxedWin(position) : undefined);
}

export function* searchStockAndWaste(position: Position): Search {
  const search = searchInGrowingRounds(position);
  const outcome =
    (yield* limitSteps(search, HEAD_START_STEPS)) ??
    (yield* searchTurningSeveral(position)) ??
    (yield* search);
  if (!outcome) return { verdict: 'unknown', moves: [] };
  if (outcome === 'lost') return { verdict: 'unwinnable', moves: [] };
  const plays = yield* tidy(new StockAndWasteBoard(position), outcome);
  yield;
  return { verdict: 'winnable', moves: toMoves(position, plays) };
}

export const stockAndWasteSolver: Solver = {
  isSoundFor: ({ ruleset }) => isStockAndWaste(ruleset),
  search: searchStockAndWaste,
};
