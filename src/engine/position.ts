import { SUIT_SIZE, type Piece } from './cards.js';
import type { Variant } from './variants.js';

export type PileId = 'stock' | 'waste' | `foundation-${number}` | `tableau-${number}`;
export type PileKind = 'stock' | 'waste' | 'foundation' | 'tableau';

export interface Move {
  from: PileId;
  to: PileId;
  count: number;
}

export interface Pile {
  readonly id: PileId;
  readonly kind: PileKind;
  /** Its number among the piles of its kind, from 0. */
  readonly index: number;
  /** Bottom to top. */
  readonly pieces: readonly Piece[];
  /** How many pieces, from the bottom, lie face down. */
  readonly hidden: number;
}

/** One moment of a game. It never changes; read it with `toLayout`. */
export class Position {
  declare private readonly opaque: never;
  /** @internal */
  readonly variant: Variant;
  /** @internal The stock, the waste, the foundations, then the columns. */
  readonly piles: readonly Pile[];
  /** @internal */
  readonly redealsUsed: number;

  /** @internal */
  constructor(variant: Variant, piles: Pile[], redealsUsed: number) {
    this.variant = variant;
    this.piles = Object.freeze(piles);
    this.redealsUsed = redealsUsed;
    Object.freeze(this);
  }
}

/** A frozen pile with the given contents. Positions share the piles that a move leaves alone. */
export function withPieces(
  { id, kind, index }: Pick<Pile, 'id' | 'kind' | 'index'>,
  pieces: Piece[],
  hidden: number,
): Pile {
  return Object.freeze({ id, kind, index, pieces: Object.freeze(pieces), hidden });
}

export function stockOf(position: Position): Pile {
  return position.piles[0];
}

export function wasteOf(position: Position): Pile {
  return position.piles[1];
}

export function pilesOf(position: Position, kind: PileKind): Pile[] {
  return position.piles.filter((pile) => pile.kind === kind);
}

export function findPile(position: Position, id: unknown): Pile | undefined {
  return position.piles.find((pile) => pile.id === id);
}

/** The pile with an id that is known to exist. */
export function pileOf(position: Position, id: PileId): Pile {
  return findPile(position, id)!;
}

export function isWon(position: Position): boolean {
  return pilesOf(position, 'foundation').every((pile) => pile.pieces.length === SUIT_SIZE);
}
