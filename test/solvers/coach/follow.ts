import { applyMove, isWon, toLayout, type Move, type Position } from '../../../src/engine.js';
import { fairLine } from '../../../src/solvers/coach/index.js';
import { finish } from '../run.js';

export const adviceAt = (position: Position) => finish(fairLine(position));

function keyOf(position: Position) {
  return JSON.stringify({ ...toLayout(position), redealsUsed: position.redealsUsed > 0 });
}

/**
 * Asks for advice and plays as much of it as `take` keeps, until there is none. A position that
 * comes twice ends the game as a loop. Redeals count only where they can run out.
 */
export function followAdvice(start: Position, take = (moves: Move[]) => moves) {
  const asked: { position: Position; moves: Move[] }[] = [];
  const met = new Set<string>();
  for (let position = start; ;) {
    const key = keyOf(position) + (position.ruleset.redeals === Infinity || position.redealsUsed);
    if (met.has(key)) return { outcome: 'loop', asked };
    met.add(key);
    const moves = adviceAt(position);
    if (!moves.length) return { outcome: isWon(position) ? 'won' : 'lost', asked };
    asked.push({ position, moves });
    position = take(moves).reduce(applyMove, position);
  }
}

export const firstOnly = (moves: Move[]) => moves.slice(0, 1);
