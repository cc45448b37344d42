import { applyMove, isWon, type Move, type Position } from '../../src/engine.js';
import type { Search } from '../../src/solvers/search.js';
import { findProgress } from '../../src/solvers/stuck.js';

/** Runs a search to its end in one go, so that no test depends on a clock. */
export function finish<Result>(search: Search<Result>): Result {
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value;
}

/** Whether the moves are all legal and end in a win. */
export function wins(position: Position, moves: Move[]): boolean {
  try {
    return isWon(moves.reduce(applyMove, position));
  } catch {
    return false;
  }
}

/** Every position of a line, the start included. */
export function positionsAlong(start: Position, moves: Move[]): Position[] {
  const positions = [start];
  for (const move of moves) positions.push(applyMove(positions.at(-1)!, move));
  return positions;
}

export const isStuck = (position: Position) => finish(findProgress(position)) === 'none';
