import { SUIT_SIZE, SUITS } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { buildsOn } from '../../games/common.js';
import type { Rules } from '../../games/rules.js';
import { rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { encode, FACE_DOWN, heightOf, suitOf, type Code } from '../best-first/cards.js';
import {
  offsetOf,
  FIRST_FOUNDATION,
  mix,
  PackedPiles,
  TALON,
  targetOf,
  type Play,
} from '../best-first/piles.js';

/** A play uses at most one redeal, so this many never run out. */
const PLENTY_OF_REDEALS = 255;

/**
 * A game with a stock and a waste. Its talon is the waste, bottom to top, then the stock in the
 * order it is turned, so turning moves no card. Two last bytes hold the waste's end and the redeals.
 */
export class StockAndWasteBoard extends PackedPiles {
  readonly rules: Rules;
  /** For each suit, a bit for every suit that it builds on in a column. */
  readonly suitsBelow: number[];
  /** Where `arrange.ts` keeps the answers that it works out from those. */
  readonly leftOvers = new Int8Array(256).fill(-1);

  constructor(position: Position) {
    const rules = rulesOf(position);
    const [stock, waste, ...table] = position.piles;
    const talon = { pieces: [...waste.pieces, ...[...stock.pieces].reverse()], hidden: 0 };
    const firstColumn = FIRST_FOUNDATION + rules.decks * 4;
    super([talon, ...table], firstColumn, (card) => encode(card, rules.baseRank), 4, 2);
    this.rules = rules;
    const aceLow: Rules = { ...rules, baseRank: 'A' };
    this.suitsBelow = [...SUITS].map((suit) =>
      [...SUITS].reduce(
        (mask, below, bit) => mask | (+buildsOn(aceLow, 'A' + suit, '2' + below) << bit),
        0,
      ),
    );
    const redeals = Math.min(redealsLeft(position), PLENTY_OF_REDEALS);
    this.bytes.set([this.start(TALON) + waste.pieces.length, redeals], this.cardsEnd);
  }

  /** The offset after the top card of the waste. */
  get wasteEnd(): number {
    return this.bytes[this.cardsEnd];
  }

  get redeals(): number {
    return this.bytes[this.cardsEnd + 1];
  }

  /** Whether every card of the talon is within reach, and will stay so to the end of the game. */
  get talonIsOpen(): boolean {
    return this.rules.turn === 1 && this.redeals >= this.size(TALON);
  }

  buildsOn(card: Code, below: Code): boolean {
    // The shift keeps the face-down bit, so nothing builds on a face-down card.
    return (
      (card >> 3) + 1 === below >> 3 && !!((this.suitsBelow[suitOf(card)] >> suitOf(below)) & 1)
    );
  }

  fillsColumn(card: Code): boolean {
    return this.rules.emptyColumn === 'any' || heightOf(card) === SUIT_SIZE - 1;
  }

  /** Whether a card of a column lies where a player could have put it. */
  isSeated(offset: number, column: number): boolean {
    const card = this.bytes[offset];
    return offset > this.start(column)
      ? this.buildsOn(card, this.bytes[offset - 1])
      : card < FACE_DOWN && this.fillsColumn(card);
  }

  accepts(pile: number, card: Code): boolean {
    const size = this.size(pile);
    if (pile < this.firstColumn) {
      return heightOf(card) === size && (!size || suitOf(card) === suitOf(this.top(pile)));
    }
    return size ? this.buildsOn(card, this.top(pile)) : this.fillsColumn(card);
  }

  /** For the talon: whether some number of turns leaves the card on top of the waste. */
  canLift(offset: number, pile: number): boolean {
    if (pile === TALON) {
      return (
        this.#turnsUp(offset, this.wasteEnd) ||
        (this.redeals > 0 && this.#turnsUp(offset, this.start(TALON)))
      );
    }
    while (++offset < this.end(pile)) {
      if (pile < this.firstColumn || !this.rules.runsMove || !this.isSeated(offset, pile)) {
        return false;
      }
    }
    return true;
  }

  /** False if playing the card buries others in the waste, or regroups turns of two or three. */
  sparesTalon(offset: number): boolean {
    return offset >= this.end(TALON) || (this.rules.turn === 1 && offset + 1 === this.wasteEnd);
  }

  allows(offset: number, from: number, to: number): boolean {
    const isRun = from !== TALON && offset + 1 < this.end(from);
    if (isRun && to < this.firstColumn) return false;
    return this.accepts(to, this.bytes[offset]) && this.canLift(offset, from);
  }

  override make(play: Play): void {
    const offset = offsetOf(play);
    if (offset >= this.end(TALON)) return super.make(play);
    if (!this.#turnsUp(offset, this.wasteEnd)) this.bytes[this.cardsEnd + 1]--;
    this.bytes[this.cardsEnd] = offset;
    this.carry(offset, 1, TALON, targetOf(play));
  }

  /** The foundations follow from the cards that are missing. `pinnedOnly` leaves out the runs. */
  hash(multiplier: number, pinnedOnly?: boolean): number {
    // A play uses at most one redeal, so any beyond one for each card make no difference.
    const redeals = Math.min(this.redeals, this.size(TALON));
    const turning = mix(redeals << 8, this.talonIsOpen ? 1 : this.wasteEnd, multiplier);
    let sum = this.hashBytes(this.start(TALON), this.end(TALON), turning, multiplier);
    for (let column = this.firstColumn; column < this.pileCount; column++) {
      const start = this.start(column);
      let end = this.end(column);
      while (pinnedOnly && end > start && this.isSeated(end - 1, column)) end--;
      sum = (sum + this.hashBytes(start, end, multiplier, multiplier)) | 0;
    }
    return sum;
  }

  /** Whether turning on from a point brings a card of the talon to the top of the waste. */
  #turnsUp(offset: number, wasteEnd: number): boolean {
    const distance = offset + 1 - wasteEnd;
    return distance >= 0 && (distance % this.rules.turn === 0 || offset + 1 === this.end(TALON));
  }
}
