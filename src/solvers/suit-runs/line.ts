import { demand } from '../../engine/checks.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import type { Goal } from './goals.js';
import { heightAt, suitAt, type Slot } from './slots.js';
import { topOf, type Stack, type Table } from './table.js';

/** Plays the table to a win, rearranging only when the next goal needs it. */
export function* lineFor(table: Table, goals: readonly Goal[]): Search<Move[]> {
  for (const goal of goals) {
    for (;;) {
      yield;
      if (sendUp(table, goal) || goal.awaited.some((card) => prepareFor(table, card))) continue;
      if (goal.card ? playWaste(table, goal) : table.turnStock()) break;
      makeRoom(table);
    }
  }
  while (table.columns.some((column) => table.toFoundation(column))) yield;
  return table.moves;
}

function isHeldBack(pile: Stack, { ceilings }: Goal): boolean {
  const card = topOf(pile);
  return heightAt(card) >= ceilings[suitAt(card)];
}

/** Sends a card from a column to a foundation, unless it would have to come back. */
function sendUp(table: Table, goal: Goal): boolean {
  return table.columns.some((column) => !isHeldBack(column, goal) && table.toFoundation(column));
}

/** Plays the waste card, unless room should be made for it first. */
function playWaste(table: Table, goal: Goal): boolean {
  const { waste } = table;
  if (!isHeldBack(waste, goal)) return table.toFoundation(waste) || table.toColumn(waste);
  if (table.toColumn(waste)) return true;
  return table.joinRuns() ? table.toColumn(waste) : table.toFoundation(waste);
}

/** A move towards an empty column. The plan asks for one only when the cards leave one spare. */
function makeRoom(table: Table): true {
  demand(
    table.joinRuns() || table.columns.some((column) => table.toFoundation(column)),
    'The solver’s plan has no room.',
  );
  return true;
}

/** A move that brings the higher foundation nearer to taking this card. False once it can. */
function prepareFor(table: Table, wanted: Slot): boolean {
  const foundation = table.foundations.find((pile) => suitAt(topOf(pile)) === suitAt(wanted));
  if (!foundation) return false;
  const next = topOf(foundation) + 1;
  if (next === wanted) return false;
  if (next > wanted) return table.toColumn(foundation) || makeRoom(table);
  // The next card is covered, or it would have gone up already.
  const column = table.columns.find(({ cards }) => cards.includes(next))!;
  return table.toColumn(column, next - topOf(column)) || makeRoom(table);
}
