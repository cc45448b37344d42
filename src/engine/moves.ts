import { cardsOf, type Card } from './cards.js';
import { isObject, isWhole, quote } from './checks.js';
import { Draft } from './draft.js';
import { topCard, type Pile, type PileId } from './piles.js';
import { findPile, isCovered, pileOf, Position } from './position.js';
import type { Move, Refusal, Tabletop } from './ruleset.js';

export function redealsLeft({ ruleset, redealsUsed }: Tabletop): number {
  return (ruleset.redeals ?? 0) - redealsUsed;
}

/** What pressing the stock does, if anything. */
export function stockMove(table: Tabletop): Move | undefined {
  const outcome = table.ruleset.draw?.(table);
  return outcome && 'from' in outcome ? outcome : undefined;
}

/** Whether the move is a press of the stock. Playing a stock's face-up card is not. */
export function usesStock({ from, to }: Move): boolean {
  return to === 'stock' || (from === 'stock' && !to.startsWith('foundation'));
}

/** The same move, with nothing else that its object may carry. */
export function copyMove({ from, to, count, with: other }: Move): Move {
  return other ? { from, to, count, with: other } : { from, to, count };
}

/** The two cards of a pair may be named in either order. */
export function isSameMove(a: Move, b: Move): boolean {
  if (a.to !== b.to || a.count !== b.count) return false;
  return a.from === b.from ? a.with === b.with : a.from === b.with && a.with === b.from;
}

/** The move that a player makes by putting cards on a pile. */
export function moveOnto(table: Tabletop, from: PileId, target: PileId, count: number): Move {
  const to = table.ruleset.pairsGoTo ?? target;
  return to === target ? { from, to, count } : { from, to, count, with: target };
}

/** The pile that a player puts the cards on, to make this move. */
export function targetOf(move: Move): PileId {
  return move.with ?? move.to;
}

/** The most cards that can be lifted from a pile together. */
export function countLiftable(table: Tabletop, pile: Pile): number {
  return isCovered(table, pile) ? 0 : table.ruleset.liftable(pile);
}

/** Why cards that can be lifted cannot be put down on a pile. */
export function placementFault(
  table: Tabletop,
  from: Pile,
  to: Pile,
  count: number,
): Refusal | undefined {
  const { ruleset } = table;
  if (from === to) return { reason: 'samePile' };
  if (isCovered(table, to)) return { reason: 'covered' };
  const fault = ruleset.whyNotPlace(table, from, to, count);
  if (fault) return fault;
  return ruleset.accepts(to, from.pieces.at(-count)!.card) ? undefined : { reason: 'noFit' };
}

/** The legal moves of the last `count` cards of a pile, other than by pressing the stock. */
export function movesFrom(table: Tabletop, from: Pile, count: number): Move[] {
  if (count > countLiftable(table, from)) return [];
  return table.piles
    .filter((to) => !placementFault(table, from, to, count))
    .map((to) => moveOnto(table, from.id, to.id, count));
}

/** Every legal move, pointless ones included. */
export function legalMoves(position: Position): Move[] {
  const turn = stockMove(position);
  const moves = turn ? [turn] : [];
  for (const pile of position.piles) {
    for (let count = position.ruleset.liftable(pile); count > 0; count--) {
      moves.push(...movesFrom(position, pile, count));
    }
  }
  return moves;
}

/** Why a move, which may be any value at all, is illegal. Undefined for a legal move. */
export function whyIllegal(position: Position, move: unknown): string | undefined {
  if (!isObject(move)) return `a move is {from, to, count}, not ${quote(move)}`;
  const { count } = move;
  const ids = [move.from, move.to, move.with ?? move.to];
  const piles = ids.map((id) => findPile(position, id));
  const [from, end, to] = piles;
  if (!from || !end || !to) return `there is no pile ${quote(ids[piles.indexOf(undefined)])}`;
  if (!isWhole(count, 1)) return `count must be a whole number from 1, not ${quote(count)}`;
  if (!from.pieces.length) return `${from.id} is empty`;

  const asked = copyMove(move as unknown as Move);
  if (usesStock(asked)) return whyNotDraw(position, asked);
  const most = countLiftable(position, from);
  if (count > most) return `only ${most} of the cards of ${from.id} can be lifted, not ${count}`;
  const fault = placementFault(position, from, to, count);
  if (!fault) {
    const made = moveOnto(position, from.id, to.id, count);
    if (isSameMove(made, asked)) return undefined;
    return `cards are put on ${to.id} by ${JSON.stringify(made)}`;
  }
  const causes: Partial<Record<Refusal['reason'], string>> = {
    samePile: `the cards are already on ${to.id}`,
    covered: `${to.id} is covered`,
    betweenFoundations: 'a card never moves between foundations',
    oneAtATime: 'a foundation takes one card at a time',
    wholeRunsOnly: 'only a whole run goes to a foundation, and it goes by itself',
    betweenCells: 'a card never moves between cells',
    cellHoldsOne: 'a cell holds one card',
    tooMany: `there is room to move only ${fault.count} of the ${count} cards`,
  };
  return (
    causes[fault.reason] ??
    `${from.pieces.at(-count)!.card} does not go on ${to.id} (${topCard(to) ?? 'empty'})`
  );
}

function whyNotDraw(position: Position, move: Move): string | undefined {
  const outcome = position.ruleset.draw!(position);
  if (move.to === 'stock' && !redealsLeft(position)) return 'no redeal is left';
  if ('from' in outcome) {
    if (isSameMove(outcome, move)) return undefined;
    return `the stock's only move is ${JSON.stringify(outcome)}`;
  }
  return outcome.reason === 'fillColumns'
    ? 'the stock does not deal while a column is empty'
    : 'the stock has no move';
}

/** The position after a move that is known to be legal. */
export function afterMove(position: Position, move: Move): Position {
  const draft = new Draft(position);
  position.ruleset.play(draft, move);
  return new Position(draft);
}

/** The position after a move. An illegal move throws an error that says why. */
export function applyMove(position: Position, move: Move): Position {
  const cause = whyIllegal(position, move);
  if (cause) throw new Error(`Illegal move: ${cause}.`);
  return afterMove(position, move);
}

/** The cards that a move carries, in the order in which they are put down. */
export function cardsMoved(before: Position, move: Move): Card[] {
  const cards = cardsOf(pileOf(before, move.from).pieces.slice(-move.count));
  if (move.with) cards.push(topCard(pileOf(before, move.with))!);
  return usesStock(move) ? cards.reverse() : cards;
}
