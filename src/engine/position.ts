import { cardsOf } from './cards.js';
import type { Pile, PileId, PileKind } from './piles.js';
import type { Ruleset, Tabletop } from './ruleset.js';

/** One moment of a game. It never changes; read it with `toLayout`. */
export class Position {
  declare private readonly opaque: never;
  /** @internal */
  readonly ruleset: Ruleset;
  /** @internal Positions share the piles that a move leaves alone. */
  readonly piles: readonly Pile[];
  /** @internal */
  readonly redealsUsed: number;

  /** @internal */
  constructor({ ruleset, piles, redealsUsed }: Tabletop) {
    for (const pile of piles) {
      if (!Object.isFrozen(pile)) Object.freeze(Object.freeze(pile).pieces);
    }
    this.ruleset = ruleset;
    this.piles = Object.freeze(piles);
    this.redealsUsed = redealsUsed;
    Object.freeze(this);
  }
}

export function pilesOf({ piles }: Tabletop, kind: PileKind): Pile[] {
  return piles.filter((pile) => pile.kind === kind);
}

export function findPile({ piles }: Tabletop, id: unknown): Pile | undefined {
  return piles.find((pile) => pile.id === id);
}

/** The pile with an id that is known to exist. */
export function pileOf(table: Tabletop, id: PileId): Pile {
  return findPile(table, id)!;
}

/** How many cards the piles of one kind hold between them. */
export function countCards(table: Tabletop, kind: PileKind): number {
  return pilesOf(table, kind).reduce((sum, pile) => sum + pile.pieces.length, 0);
}

export function isCovered(table: Tabletop, { role }: Pile): boolean {
  return !!role.coveredBy?.some((id) => pileOf(table, id).pieces.length);
}

/** The cards that lie face down anywhere but in the stock. */
export function countFaceDown({ piles }: Tabletop): number {
  return piles.reduce((sum, { kind, hidden }) => sum + (kind === 'stock' ? 0 : hidden), 0);
}

/** A stock that has been through once holds no more secrets. */
export function hasUnseenStock({ piles, redealsUsed }: Tabletop): boolean {
  return !redealsUsed && piles.some(({ kind, hidden }) => kind === 'stock' && hidden);
}

/** Equal only for positions of one game that no rule can tell apart. */
export function positionKey({ ruleset, piles, redealsUsed }: Tabletop): string {
  const redeals = ruleset.redeals === Infinity ? Math.min(redealsUsed, 1) : redealsUsed;
  return [redeals, ...piles.map(({ hidden, pieces }) => cardsOf(pieces).join('') + hidden)].join();
}

export function isWon(position: Position): boolean {
  return position.ruleset.isWon(position);
}
