import { demand } from '../../engine/checks.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import type { Goal } from './goals.js';
import { heightAt, suitAt, type Slot } from './slots.js';
import { topOf, type SlotPile, type SuitRunsBoard } from './board.js';

/** Plays the table to a win, rearranging only when the next goal needs it. */
export function* lineFor(board: SuitRunsBoard, goals: readonly Goal[]): Search<Move[]> {
  for (const goal of goals) {
    for (;;) {
      yield;
      if (sendUp(board, goal) || goal.awaited.some((card) => prepareFor(board, card))) continue;
      if (goal.card ? playWaste(board, goal) : board.turnStock()) break;
      makeRoom(board);
    }
  }
  while (board.columns.some((column) => board.toFoundation(column))) yield;
  return board.moves;
}

function isHeldBack(pile: SlotPile, { ceilings }: Goal): boolean {
  const card = topOf(pile);
  return heightAt(card) >= ceilings[suitAt(card)];
}

/** Sends a card from a column to a foundation, unless it would have to come back. */
function sendUp(board: SuitRunsBoard, goal: Goal): boolean {
  return board.columns.some((column) => !isHeldBack(column, goal) && board.toFoundation(column));
}

/** Plays the waste card, unless room should be made for it first. */
function playWaste(board: SuitRunsBoard, goal: Goal): boolean {
  const { waste } = board;
  if (!isHeldBack(waste, goal)) return board.toFoundation(waste) || board.toColumn(waste);
  if (board.toColumn(waste)) return true;
  return board.joinRuns() ? board.toColumn(waste) : board.toFoundation(waste);
}

/** A move towards an empty column. The plan asks for one only when the cards leave one spare. */
function makeRoom(board: SuitRunsBoard): true {
  demand(
    board.joinRuns() || board.columns.some((column) => board.toFoundation(column)),
    'The solver’s plan has no room.',
  );
  return true;
}

/** A move that brings the higher foundation nearer to taking this card. False once it can. */
function prepareFor(board: SuitRunsBoard, wanted: Slot): boolean {
  const foundation = board.foundations.find((pile) => suitAt(topOf(pile)) === suitAt(wanted));
  if (!foundation) return false;
  const next = topOf(foundation) + 1;
  if (next === wanted) return false;
  if (next > wanted) return board.toColumn(foundation) || makeRoom(board);
  // The next card is covered, or it would have gone up already.
  const column = board.columns.find(({ cards }) => cards.includes(next))!;
  return board.toColumn(column, next - topOf(column)) || makeRoom(board);
}
