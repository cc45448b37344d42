import { afterMove, legalMoves } from '../../engine/moves.js';
import { isWon, positionKey, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { decideWithin } from '../../solvers/decide.js';
import type { Search } from '../../solvers/search.js';
import { runInSlices } from '../../solvers/slices.js';

const TIME_LIMIT_MS = 5000;
const MOST_POSITIONS = 50_000;

/** Tries every line in order of length, so it reaches only small positions. */
function* shortestWin(start: Position, mostMoves: number): Search<Move[]> {
  const seen = new Set([positionKey(start)]);
  const queue: [Position, Move[]][] = [[start, []]];
  for (const [position, moves] of queue) {
    if (moves.length === mostMoves || seen.size > MOST_POSITIONS) break;
    for (const move of legalMoves(position)) {
      const next = afterMove(position, move);
      if (isWon(next)) return [...moves, move];
      const key = positionKey(next);
      if (!seen.has(key)) queue.push([next, [...moves, move]]);
      seen.add(key);
    }
    yield;
  }
  return [];
}

/** A win in at most so many moves. Empty if none is found. */
export async function findSolution(
  start: Position,
  mostMoves: number,
  signal: AbortSignal,
): Promise<Move[]> {
  const limits = { timeLimitMs: TIME_LIMIT_MS, signal };
  const { moves } = await decideWithin(start, limits);
  if (moves.length <= mostMoves) return moves;
  return (await runInSlices(shortestWin(start, mostMoves), limits)) ?? [];
}
