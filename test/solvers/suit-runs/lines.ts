import { applyMove, isWon, type Move, type Position } from '../../../src/engine.js';
import { pileOf } from '../../../src/engine/position.js';
import type { Solution } from '../../../src/solvers/search.js';
import { searchSuitRuns } from '../../../src/solvers/suit-runs/index.js';

/** Runs the search to its end. Throws if a winning line is illegal or does not win. */
export function solveAndCheck(position: Position): Solution {
  const search = searchSuitRuns(position);
  let step = search.next();
  while (!step.done) step = search.next();
  const { verdict, moves } = step.value;
  if (isWon(moves.reduce(applyMove, position)) !== (verdict === 'winnable')) {
    throw new Error(`The line does not bear out the verdict "${verdict}".`);
  }
  return step.value;
}

/** The moves that put a card back where it lay, with no turn or waste play in between. */
export function movesToAndFro(position: Position, moves: Move[]): Move[] {
  const left = new Set<string>();
  return moves.filter((move) => {
    const from = pileOf(position, move.from);
    const to = pileOf(position, move.to);
    const { id } = from.pieces.at(-move.count)!;
    position = applyMove(position, move);
    if (from.kind === 'stock' || from.kind === 'waste') left.clear();
    left.add(`${id} on ${from.kind} ${from.pieces.at(-move.count - 1)?.id}`);
    return left.has(`${id} on ${to.kind} ${to.pieces.at(-1)?.id}`);
  });
}
