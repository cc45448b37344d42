import { afterMove, legalMoves } from '../../engine/moves.js';
import { countCards, isWon, positionKey, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { decideWithin } from '../../solvers/decide.js';
import type { Search } from '../../solvers/search.js';
import { runInSlices } from '../../solvers/slices.js';

const TIME_LIMIT_MS = 5000;
const MOST_POSITIONS = 50_000;

/** No win is shorter than this, since a move takes one card out of play, or a pair. */
function fewestMovesLeft(position: Position): number {
  const { pack, pairsGoTo, places } = position.ruleset;
  const home = places.find(({ kind }) => kind === 'foundation');
  if (!home || pairsGoTo) return countCards(position, 'tableau') / (pairsGoTo ? 2 : 1);
  return home.role.wholeRuns ? 0 : pack.length - countCards(position, 'foundation');
}

/** Tries every line in order of length, so it reaches only small positions. */
function* shortestWin(start: Position, mostMoves: number): Search<Move[]> {
  const seen = new Set([positionKey(start)]);
  const queue: [Position, Move[]][] = [[start, []]];
  for (const [position, moves] of queue) {
    if (moves.length === mostMoves || seen.size > MOST_POSITIONS) break;
    for (const move of legalMoves(position)) {
      const next = afterMove(position, move);
      if (isWon(next)) return [...moves, move];
      if (moves.length + 1 + fewestMovesLeft(next) > mostMoves) continue;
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
