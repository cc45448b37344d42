import type { Position } from '../../engine/position.js';
import { freeCellRulesOf } from '../../games/freecell.js';
import { OneDeckBoard } from '../best-first/one-deck.js';
import { FIRST_FOUNDATION, type Support } from '../best-first/piles.js';

export const FIRST_FREE_CELL = FIRST_FOUNDATION + 4;
const FREE_CELL: Support = -3;

export class FreeCellBoard extends OneDeckBoard {
  readonly firstTableau: number;

  constructor(position: Position) {
    const rules = freeCellRulesOf(position.ruleset)!;
    super(position, rules);
    this.firstTableau = FIRST_FREE_CELL + rules.cells;
  }

  /** The most cards that could go to a column one by one, through the empty places. */
  longestMove(to: number): number {
    // A column that takes only a King is no place to rest part of a run.
    const end = this.rules.emptyColumn === 'any' ? this.pileCount : this.firstTableau;
    let length = 1;
    for (let pile = FIRST_FREE_CELL; pile < end; pile++) {
      if (pile !== to && !this.size(pile)) length += pile < this.firstTableau ? 1 : length;
    }
    return length;
  }

  allows(offset: number, from: number, to: number): boolean {
    const card = this.bytes[offset];
    const count = this.end(from) - offset;
    if (from < FIRST_FREE_CELL) return false;
    if (to < FIRST_FREE_CELL) return count === 1 && this.fitsFoundation(card, to);
    if (to < this.firstTableau) return count === 1 && !this.size(to) && from >= this.firstTableau;
    if (!this.fitsColumn(card, to)) return false;
    while (++offset < this.end(from)) if (!this.isSeated(offset, from)) return false;
    return count === 1 || count <= this.longestMove(to);
  }

  override supportAt(offset: number, pile: number): Support {
    return pile >= FIRST_FREE_CELL && pile < this.firstTableau
      ? FREE_CELL
      : super.supportAt(offset, pile);
  }

  /** The foundations follow from the cards that are missing. */
  hash(multiplier: number, pinnedOnly: boolean): number {
    let sum = 0;
    for (let pile = FIRST_FREE_CELL; pile < this.pileCount; pile++) {
      let end = this.end(pile);
      while (pinnedOnly && this.isSeated(end - 1, pile)) end--;
      const kind = pile < this.firstTableau ? 0 : multiplier;
      sum = (sum + this.hashBytes(this.start(pile), end, kind, multiplier)) | 0;
    }
    return sum;
  }
}
