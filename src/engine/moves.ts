import { cardsOf, heightOf, isRed, SUIT_SIZE, type Card, type Piece } from './cards.js';
import { isObject, isWhole, quote } from './checks.js';
import {
  findPile,
  pileOf,
  Position,
  stockOf,
  wasteOf,
  withPieces,
  type Move,
  type Pile,
} from './position.js';
import type { Rules } from './rules.js';

const SUIT_FITS: Record<Rules['build'], (card: Card, below: Card) => boolean> = {
  'same-suit': (card, below) => card[1] === below[1],
  'other-suit': (card, below) => card[1] !== below[1],
  'other-color': (card, below) => isRed(card) !== isRed(below),
  'any-suit': () => true,
};

/** Whether `card` may lie on `below` in a column. */
export function buildsOn(rules: Rules, card: Card, below: Card): boolean {
  return (
    heightOf(card, rules.baseRank) + 1 === heightOf(below, rules.baseRank) &&
    SUIT_FITS[rules.build](card, below)
  );
}

/** Whether a player may put this card on the pile. */
export function accepts(rules: Rules, pile: Pile, card: Card): boolean {
  const top = pile.pieces.at(-1)?.card;
  const height = heightOf(card, rules.baseRank);
  if (pile.kind === 'foundation') {
    return height === pile.pieces.length && (!top || top[1] === card[1]);
  }
  if (pile.kind !== 'tableau') return false;
  return top ? buildsOn(rules, card, top) : rules.emptyColumn === 'any' || height === SUIT_SIZE - 1;
}

/** The most cards that can be lifted from the pile together. */
export function liftable(rules: Rules, { kind, pieces, hidden }: Pile): number {
  let first = pieces.length - 1;
  if (first < hidden) return 0;
  if (kind === 'tableau' && rules.runsMove) {
    while (first > hidden && buildsOn(rules, pieces[first].card, pieces[first - 1].card)) first--;
  }
  return pieces.length - first;
}

export function redealsLeft(position: Position): number {
  const { variant, redealsUsed } = position;
  return variant.redeals === 'unlimited' ? Infinity : variant.redeals - redealsUsed;
}

/** What pressing the stock does: a turn, a redeal, or nothing. */
export function stockMove(position: Position): Move | undefined {
  const inStock = stockOf(position).pieces.length;
  const inWaste = wasteOf(position).pieces.length;
  if (inStock) {
    return { from: 'stock', to: 'waste', count: Math.min(inStock, position.variant.turn) };
  }
  if (inWaste && redealsLeft(position)) return { from: 'waste', to: 'stock', count: inWaste };
  return undefined;
}

export function usesStock(move: Move): boolean {
  return move.from === 'stock' || move.to === 'stock';
}

/** The legal moves of the last `count` cards of a pile, other than turning the stock. */
export function movesFrom(position: Position, from: Pile, count: number): Move[] {
  if (count > liftable(position.variant, from)) return [];
  return position.piles
    .filter((to) => !placementFault(position.variant, from, to, count))
    .map((to) => ({ from: from.id, to: to.id, count }));
}

/** Every legal move, pointless ones included. */
export function legalMoves(position: Position): Move[] {
  const turn = stockMove(position);
  const moves = turn ? [turn] : [];
  for (const pile of position.piles) {
    for (let count = liftable(position.variant, pile); count > 0; count--) {
      moves.push(...movesFrom(position, pile, count));
    }
  }
  return moves;
}

export type PlacementFault = 'samePile' | 'betweenFoundations' | 'noFit' | 'oneAtATime';

/** Why cards that can be lifted cannot be put down on a pile. */
export function placementFault(
  rules: Rules,
  from: Pile,
  to: Pile,
  count: number,
): PlacementFault | undefined {
  if (from === to) return 'samePile';
  if (to.kind === 'foundation') {
    if (from.kind === 'foundation') return 'betweenFoundations';
    if (count > 1) return 'oneAtATime';
  }
  return accepts(rules, to, from.pieces.at(-count)!.card) ? undefined : 'noFit';
}

/** Why a move, which may be any value at all, is illegal. Undefined for a legal move. */
export function whyIllegal(position: Position, move: unknown): string | undefined {
  if (!isObject(move)) return `a move is {from, to, count}, not ${quote(move)}`;
  const from = findPile(position, move.from);
  const to = findPile(position, move.to);
  const { count } = move;
  if (!from || !to) return `there is no pile ${quote(from ? move.to : move.from)}`;
  if (!isWhole(count, 1)) return `count must be a whole number from 1, not ${quote(count)}`;
  if (!from.pieces.length) return `${from.id} is empty`;

  if (from.kind === 'stock' || to.kind === 'stock') {
    const turn = stockMove(position);
    if (to.kind === 'stock' && !redealsLeft(position)) return 'no redeal is left';
    return turn?.from === from.id && turn.to === to.id && turn.count === count
      ? undefined
      : `the stock's only move is ${JSON.stringify(turn ?? null)}`;
  }

  const most = liftable(position.variant, from);
  if (count > most) return `only ${most} of the cards of ${from.id} can be lifted, not ${count}`;
  const fault = placementFault(position.variant, from, to, count);
  if (!fault) return undefined;
  const top = to.pieces.at(-1)?.card ?? 'empty';
  return {
    samePile: `the cards are already on ${to.id}`,
    betweenFoundations: 'a card never moves between foundations',
    oneAtATime: 'a foundation takes one card at a time',
    noFit: `${from.pieces.at(-count)!.card} does not go on ${to.id} (${top})`,
  }[fault];
}

/** The position after a move. An illegal move throws an error that says why. */
export function applyMove(position: Position, move: Move): Position {
  const cause = whyIllegal(position, move);
  if (cause) throw new Error(`Illegal move: ${cause}.`);

  const from = pileOf(position, move.from);
  const to = pileOf(position, move.to);
  const moved = from.pieces.slice(-move.count);
  // Cards pass between stock and waste one by one, which reverses them.
  if (usesStock(move)) moved.reverse();

  const refill = (pile: Pile, pieces: Piece[]): Pile => {
    const stillHidden = Math.min(pile.hidden, Math.max(0, pieces.length - 1));
    return withPieces(pile, pieces, pile.kind === 'stock' ? pieces.length : stillHidden);
  };
  const piles = position.piles.map((pile) => {
    if (pile === from) return refill(pile, pile.pieces.slice(0, -move.count));
    return pile === to ? refill(pile, [...pile.pieces, ...moved]) : pile;
  });
  return new Position(position.variant, piles, position.redealsUsed + Number(to.kind === 'stock'));
}

/** The cards that a move carried, bottom to top, read from the position after it. */
export function cardsMoved(after: Position, move: Move): Card[] {
  return cardsOf(pileOf(after, move.to).pieces.slice(-move.count));
}
