// docs/internals/solver-methods.md says why this search's verdicts can be trusted.

import type { Position } from '../../engine/position.js';
import { TranspositionTable } from '../best-first/transposition-table.js';
import type { Search } from '../search.js';
import { hashOf, playsTo, type ClearingGame, type State } from './game.js';
import { toMoves } from './line.js';

/** How many sets of cards a search may hold in each round. Most deals need only the first. */
const CAPACITIES = [2 ** 14, 2 ** 21];
const STATES_PER_STEP = 64;
const END_OF_TIME = 255;

/** Undefined when it runs out of room. */
function* searchDepthFirst(
  game: ClearingGame,
  capacity: number,
): Search<State | 'lost' | undefined> {
  const met = new TranspositionTable(capacity);
  const waiting = [game.start];
  let state = game.start;
  const key = { hash: (multiplier: number): number => hashOf(state, multiplier) };
  for (let count = 0; !met.isFull; count++) {
    if (count % STATES_PER_STEP === 0) yield;
    if (!waiting.length) return 'lost';
    state = waiting.pop()!;
    if (game.isWon(state)) return state;
    const slot = met.slotOf(key, false);
    const timeLeft = END_OF_TIME - state.time;
    if (met.values[slot] >= timeLeft) continue;
    met.values[slot] = timeLeft;
    if (!game.isHopeless(state)) waiting.push(...game.next(state).reverse());
  }
  return undefined;
}

export function* searchClearing(position: Position, game: ClearingGame): Search {
  for (const capacity of CAPACITIES) {
    const end = yield* searchDepthFirst(game, capacity);
    if (end === 'lost') return { verdict: 'unwinnable', moves: [] };
    if (end) return { verdict: 'winnable', moves: yield* toMoves(position, playsTo(end)) };
  }
  return { verdict: 'unknown', moves: [] };
}
