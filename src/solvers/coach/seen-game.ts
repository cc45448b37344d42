import { SUIT_SIZE } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/moves.js';
import { countCards, hasUnseenStock, type Position } from '../../engine/position.js';
import { freeCellRulesOf } from '../../games/freecell.js';
import { isSpider } from '../../games/spider.js';
import { crowdingCosts } from './crowding.js';
import { faceOf, linksOf, UNSEEN, type Face } from './faces.js';
import { emptyPile, put, type SeenPile } from './seen-pile.js';
import type { Style } from './style.js';
import { unseenIn } from './unseen.js';
import { yukonRulesOf } from '../more-families.js';

/** A position as the player sees it, and the play that led to it. */
export interface SeenPosition {
  /** In the order of the position's piles. An unseen stock is left empty. */
  readonly piles: SeenPile[];
  readonly parent: SeenPosition | undefined;
  /** How often the stock was pressed before the cards were moved. */
  readonly presses: number;
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly redeals: number;
  readonly cost: number;
  readonly chores: number;
  readonly hash: number;
  /** How much sooner to try the play than its cost says. */
  promise: number;
  /** Whether the play took a card that had no seat. */
  bringsOut: boolean;
}

export const STOCK = 0;
export const WASTE = 1;

/** FreeCell's weights prize an empty column, which is of little use where it takes only a King. */
const KINGS_ONLY: Partial<Style> = { spareColumn: 0, usedColumn: -40, lowAtBottom: 0 };

/** All that the player knows of a position. No unseen card gets in, so none can sway a choice. */
export class SeenGame {
  readonly root: SeenPosition;
  readonly style: Style;
  readonly links: Uint8Array;
  readonly isSpider: boolean;
  readonly hasCells: boolean;
  /** Whether any face-up card moves with all that lie on it, in order or not. */
  readonly movesHeaps: boolean;
  /** How many cards the stock turns onto the waste: 0 where there is no waste. */
  readonly turn: number;
  readonly hasUnseenStock: boolean;
  /** Whether the stock will refuse to deal while a column is empty. */
  readonly mustFill: boolean;
  /** The only card with no seat that may be moved, or `NOTHING`. Undefined if any may be. */
  readonly aim: Face | undefined;

  constructor(position: Position, style: Style, aim?: Face) {
    const { ruleset } = position;
    if (freeCellRulesOf(ruleset)?.emptyColumn === 'highest') style = { ...style, ...KINGS_ONLY };
    this.aim = aim;
    this.style = style;
    this.links = linksOf(ruleset);
    this.isSpider = isSpider(ruleset);
    this.hasCells = !!freeCellRulesOf(ruleset);
    this.movesHeaps = !!yukonRulesOf(ruleset);
    this.turn = position.piles[WASTE].role.batch ?? 0;
    this.hasUnseenStock = hasUnseenStock(position);
    this.mustFill = this.isSpider && countCards(position, 'tableau') > position.piles.at(-1)!.index;

    const crowding = style.soonEarly ? crowdingCosts(position, style) : [];
    const piles = position.piles.map((pile, index) => {
      const unseen = unseenIn(position, pile);
      let seen = emptyPile(pile.kind, index << 8);
      if (pile.kind === 'stock' && unseen) return seen;
      pile.pieces.forEach(({ card }, depth) => {
        const face = depth < unseen ? UNSEEN : faceOf(card, ruleset);
        seen = this.put(seen, face, pile.kind === 'waste' ? crowding[depth] : 0);
      });
      return seen;
    });
    this.root = seenPositionOf(
      piles,
      undefined,
      0,
      0,
      0,
      0,
      Math.min(redealsLeft(position), 99),
      style,
    );
  }

  put(below: SeenPile, face: Face, extra?: number): SeenPile {
    return put(this.style, this.links, below, face, extra);
  }

  /** Moves the last cards of a pile, in `piles` itself. */
  carry(piles: SeenPile[], from: number, to: number, count: number): void {
    const { face, below } = piles[from];
    piles[from] = below!;
    if (count > 1) this.carry(piles, from, to, count - 1);
    piles[to] = this.put(piles[to], face);
    if (this.isSpider && piles[to].run === SUIT_SIZE) {
      for (let left = SUIT_SIZE; left--;) piles[to] = piles[to].below!;
    }
  }
}

export function seenPositionOf(
  piles: SeenPile[],
  parent: SeenPosition | undefined,
  presses: number,
  from: number,
  to: number,
  count: number,
  redeals: number,
  style: Style,
): SeenPosition {
  let cost = -redeals * style.redeal;
  let chores = 0;
  let hash = 0;
  let ranks = 0;
  for (const pile of piles) {
    cost += pile.cost;
    chores += pile.chores;
    hash ^= pile.hash;
    // Each rank at the end of a column counts once, and so does an empty column.
    const rank = 1 << (pile.face >> 2);
    if (pile.kind !== 'tableau' || pile.face === UNSEEN || ranks & rank) continue;
    ranks |= rank;
    cost -= pile.size ? (pile.face < 8 ? 0 : style.variety) : style.spareColumn;
  }
  return {
    piles,
    parent,
    presses,
    from,
    to,
    count,
    redeals,
    cost,
    chores,
    hash,
    promise: 0,
    bringsOut: false,
  };
}
