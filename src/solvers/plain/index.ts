import { isWon, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { estimate } from './estimate.js';
import { findMoves } from './find-moves.js';

const CAPACITY = 2 ** 15;

/** For a game that no solver knows. It is slow and often has no verdict, but assumes no rule. */
export function* searchPlainly(position: Position): Search {
  const found = yield* findMoves(position, { capacity: CAPACITY, isGoal: isWon, costOf: estimate });
  if (Array.isArray(found)) return { verdict: 'winnable', moves: found };
  return { verdict: found ? 'unwinnable' : 'unknown', moves: [] };
}
