import type { PlanStep } from './plan.js';
import { heightAt, suitAt, type Slot } from './slots.js';

/** A step of the plan, with what later steps need of the foundations. */
export interface Goal {
  /** The waste card to play. Undefined to turn the stock. */
  card?: Slot;
  /** By suit, the height from which a card sent to a foundation would have to come back. */
  ceilings: number[];
  /** Cards that the higher foundation of their suit must be ready for before this step. */
  awaited: Slot[];
}

/** Works back through a plan, and returns its goals in the order of play. */
export function goalsOf(lastStepFirst: readonly PlanStep[]): Goal[] {
  const goals: Goal[] = [];
  let ceilings: number[] = [];
  let awaited: Slot[] = [];
  for (const { card, tableIsFull, needsHigherFoundation } of lastStepFirst) {
    if (tableIsFull) {
      goals.push({ card, ceilings, awaited: [] });
    } else {
      // The play that fills the table is the last chance to rearrange it. Its own suit goes last,
      // because that one may leave cards in the spare column for the played card to go on.
      const isOwnSuit = (other: Slot): number => Number(suitAt(other) === suitAt(card!));
      goals.push({ card, ceilings, awaited: awaited.sort((a, b) => isOwnSuit(a) - isOwnSuit(b)) });
      awaited = [];
    }
    if (card && needsHigherFoundation) {
      ceilings = [...ceilings];
      ceilings[suitAt(card)] = heightAt(card);
      awaited = [card, ...awaited.filter((other) => suitAt(other) !== suitAt(card))];
    }
  }
  return goals.reverse();
}
