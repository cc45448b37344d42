import type { Piece } from './cards.js';
import { withPieces, type Pile, type PileId } from './piles.js';
import { pileOf } from './position.js';
import type { Move, OpenTabletop, Ruleset, Tabletop } from './ruleset.js';

type LoosePile = Pile & { pieces: Piece[]; hidden: number };

/** A copy of a position whose cards are moved in place. A pile is copied when first touched. */
export class Draft implements OpenTabletop {
  readonly ruleset: Ruleset;
  readonly piles: Pile[];
  redealsUsed: number;
  readonly #original: readonly Pile[];

  constructor({ ruleset, piles, redealsUsed }: Tabletop) {
    this.ruleset = ruleset;
    this.piles = [...piles];
    this.redealsUsed = redealsUsed;
    this.#original = piles;
  }

  carry({ from, to, count }: Move, order = 'together'): void {
    const source = this.#loosen(from);
    const target = this.#loosen(to);
    const moved = source.pieces.splice(-count);
    target.pieces.push(...(order === 'together' ? moved : moved.reverse()));
    for (const pile of [source, target]) {
      const { length } = pile.pieces;
      pile.hidden = pile.kind === 'stock' ? length : Math.min(pile.hidden, Math.max(0, length - 1));
    }
  }

  turnUp(id: PileId): void {
    const { pieces, hidden } = pileOf(this, id);
    if (hidden && hidden === pieces.length) this.#loosen(id).hidden--;
  }

  #loosen(id: PileId): LoosePile {
    const index = this.piles.findIndex((pile) => pile.id === id);
    const pile = this.piles[index];
    if (pile === this.#original[index]) {
      this.piles[index] = withPieces(pile, [...pile.pieces], pile.hidden);
    }
    return this.piles[index] as LoosePile;
  }
}
