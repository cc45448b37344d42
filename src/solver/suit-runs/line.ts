import { applyMove } from '../../engine/moves.js';
import { isWon, type Move, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { nextMove, type Goal } from './next-move.js';
import type { Step } from './plan.js';
import { heightAt, suitAt, type Slot } from './tally.js';

/** Works back through a plan, so that each step knows what later ones need of the foundations. */
function goalsOf(lastStepFirst: readonly Step[]): Goal[] {
  const goals: Goal[] = [];
  const ceilings: number[] = [];
  let awaited: Slot[] = [];
  for (const { card, tableIsFull, needsHigherFoundation } of lastStepFirst) {
    // The play that fills the table is the last chance to rearrange it.
    goals.push({ card, ceilings: [...ceilings], awaited: tableIsFull ? [] : awaited });
    if (!tableIsFull) awaited = [];
    if (needsHigherFoundation) {
      const suit = suitAt(card!);
      ceilings[suit] = heightAt(card!);
      awaited = [card!, ...awaited.filter((other) => suitAt(other) !== suit)];
    }
  }
  return goals;
}

/** The moves that carry out a plan, and then send the remaining cards to the foundations. */
export function* lineFor(position: Position, lastStepFirst: readonly Step[]): Search<Move[]> {
  const goals = [{ ceilings: [], awaited: [] }, ...goalsOf(lastStepFirst)];
  const moves: Move[] = [];
  while (!isWon(position)) {
    yield;
    const move = nextMove(position, goals.at(-1)!);
    if (move.from === 'stock' || move.from === 'waste') goals.pop();
    moves.push(move);
    position = applyMove(position, move);
  }
  return moves;
}
