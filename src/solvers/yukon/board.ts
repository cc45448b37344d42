import type { Position } from '../../engine/position.js';
import { FACE_DOWN } from '../best-first/cards.js';
import { OneDeckBoard } from '../best-first/one-deck.js';
import { mix } from '../best-first/piles.js';
import { yukonRulesOf } from '../more-families.js';

export class YukonBoard extends OneDeckBoard {
  constructor(position: Position) {
    super(position, yukonRulesOf(position.ruleset)!);
  }

  allows(offset: number, from: number, to: number): boolean {
    const card = this.bytes[offset];
    const isLast = offset === this.end(from) - 1;
    const isHome = from < this.firstColumn;
    if (from === to || card & FACE_DOWN) return false;
    if (to < this.firstColumn) return isLast && !isHome && this.fitsFoundation(card, to);
    return (isLast || !isHome) && this.fitsColumn(card, to);
  }

  /** The foundations follow from the cards that are missing. */
  hash(multiplier: number, pinnedOnly: boolean): number {
    let sum = 0;
    for (let pile = this.firstColumn; pile < this.pileCount; pile++) {
      const start = this.start(pile);
      const end = this.end(pile);
      if (!pinnedOnly) {
        sum = (sum + this.hashBytes(start, end, multiplier, multiplier)) | 0;
        continue;
      }
      // A seated card may lie anywhere in a column, so the pinned ones are hashed one by one.
      for (let offset = start; offset < end; offset++) {
        if (!this.isSeated(offset, pile)) sum = (sum + mix(0, this.bytes[offset], multiplier)) | 0;
      }
    }
    return sum;
  }
}
