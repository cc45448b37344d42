import { afterMove, legalMoves, whyIllegal } from '../../engine/moves.js';
import { positionKey, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { Frontier } from '../best-first/frontier.js';
import type { Search } from '../search.js';

export interface Target {
  /** How many positions the search may hold. */
  capacity: number;
  isGoal(position: Position): boolean;
  /** Cheap positions are tried first. It must be a whole number, and only sets the order. */
  costOf(position: Position): number;
}

/** A position as the move that reaches it, which takes far less memory than the position itself. */
interface Reached {
  parent?: Reached & { position: Position };
  move?: Move;
  depth: number;
}

function movesTo(reached: Reached): Move[] {
  const moves: Move[] = [];
  for (let at = reached; at.parent; at = at.parent) moves.push(at.move!);
  return moves.reverse();
}

/**
 * Best-first search of the engine's legal moves. It leaves none out and takes no two piles to be
 * alike, so `none` proves that no goal can be reached. Undefined when it runs out of room.
 */
export function* findMoves(
  start: Position,
  { capacity, isGoal, costOf }: Target,
): Search<Move[] | 'none' | undefined> {
  const met = new Set([positionKey(start)]);
  const reached: Reached[] = [{ depth: 0 }];
  const frontier = new Frontier(capacity + 1);
  frontier.push(0, 0, 0);
  while (frontier.levelFrom(0) >= 0) {
    yield;
    const here = reached[frontier.pop(0)];
    const position = here.parent ? afterMove(here.parent.position, here.move!) : start;
    if (isGoal(position)) return movesTo(here);
    // With no room left, a goal may still be among the positions that wait.
    if (reached.length === capacity) continue;
    const parent = { ...here, position };
    for (const move of legalMoves(position)) {
      // A ruleset may offer a move of its stock that the engine refuses.
      if (whyIllegal(position, move)) continue;
      const next = afterMove(position, move);
      if (met.size === met.add(positionKey(next)).size) continue;
      const depth = here.depth + 1;
      frontier.push(0, costOf(next) + depth, reached.length);
      if (reached.push({ parent, move, depth }) === capacity) break;
      yield;
    }
  }
  return reached.length < capacity ? 'none' : undefined;
}
