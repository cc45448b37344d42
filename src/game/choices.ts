import { DECK, type Card } from '../engine/cards.js';
import {
  accepts,
  liftable,
  movesFrom,
  placementFault,
  stockMove,
  type PlacementFault,
} from '../engine/moves.js';
import { pileOf, type Move, type PileId, type Position } from '../engine/position.js';

/** The last `count` cards of a pile. */
export interface Run {
  from: PileId;
  count: number;
}

export type Refusal =
  | { reason: 'faceDown' | 'covered' | 'notARun' | 'onlyFromStock' }
  | { reason: Exclude<PlacementFault, 'noFit'> }
  | { reason: 'noFit'; wanted: Card[] };

/** The piles that the run may be put on. */
export function targetsOf(position: Position, { from, count }: Run): PileId[] {
  return movesFrom(position, pileOf(position, from), count).map((move) => move.to);
}

/** Why the run cannot be picked up, if it cannot. */
export function whyNotLift(position: Position, { from, count }: Run): Refusal | undefined {
  const pile = pileOf(position, from);
  if (count <= liftable(position.variant, pile)) return undefined;
  if (count > pile.pieces.length - pile.hidden) return { reason: 'faceDown' };
  if (pile.kind !== 'tableau') return { reason: 'covered' };
  return { reason: position.variant.runsMove ? 'notARun' : 'covered' };
}

/** Why a lifted run cannot be put on a pile, if it cannot. */
export function whyNotPlace(position: Position, { from, to, count }: Move): Refusal | undefined {
  const { variant } = position;
  const target = pileOf(position, to);
  const reason = placementFault(variant, pileOf(position, from), target, count);
  if (reason !== 'noFit') return reason && { reason };
  if (target.kind === 'stock' || target.kind === 'waste') return { reason: 'onlyFromStock' };
  return { reason, wanted: DECK.filter((card) => accepts(variant, target, card)) };
}

/**
 * Where a tap sends a run: a foundation, else onto a column, else into an empty one. Among
 * equals it takes the next to the right, so that tapping again tries each in turn. There is no
 * best move for a foundation's card, or for a whole column whose only places are empty ones.
 */
export function bestMove(position: Position, { from, count }: Run): Move | undefined {
  const source = pileOf(position, from);
  if (source.kind === 'stock') return stockMove(position);
  if (source.kind === 'foundation') return undefined;

  const inColumn = source.kind === 'tableau';
  const merit = ({ to }: Move): number => {
    const target = pileOf(position, to);
    if (target.kind === 'foundation') return 6;
    const comesNext = Number(inColumn && target.index > source.index);
    if (target.pieces.length) return 3 + comesNext;
    return inColumn && count === source.pieces.length ? 0 : 1 + comesNext;
  };
  return movesFrom(position, source, count)
    .filter(merit)
    .sort((a, b) => merit(b) - merit(a))[0];
}
