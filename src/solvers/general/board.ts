import { SUIT_SIZE, SUITS } from '../../engine/cards.js';
import { redealsLeft } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import { buildsOn } from '../../games/common.js';
import type { Rules } from '../../games/stock-and-waste/rules.js';
import { rulesOf } from '../../games/stock-and-waste/ruleset.js';
import { encode, FACE_DOWN, heightOf, suitOf, TWIN, type Code } from './cards.js';

/** The waste, bottom to top, then the stock in the order it is turned. Turning moves no card. */
export const TALON = 0;
export const FIRST_FOUNDATION = 1;
/** A play uses at most one redeal, so this many never run out. */
const PLENTY_OF_REDEALS = 255;

/** A card's cell and the pile it goes to, in one number. It includes any turns of the stock. */
export type Play = number;

export function playOf(cell: number, to: number): Play {
  return cell * 32 + to;
}

export function cellOf(play: Play): number {
  return play >> 5;
}

export function targetOf(play: Play): number {
  return play & 31;
}

/** A position packed into bytes, so that a search can copy and change it without allocating. */
export class Board {
  readonly rules: Rules;
  readonly firstColumn: number;
  readonly pileCount: number;
  /** For each suit, a bit for every suit that it builds on in a column. */
  readonly suitsBelow: number[];
  /** Where each pile starts and the last one ends; the cards; the waste's end; the redeals left. */
  readonly cells: Uint8Array;
  readonly #cardsEnd: number;

  constructor(position: Position) {
    const rules = (this.rules = rulesOf(position));
    const [stock, waste, ...table] = position.piles;
    const talon = { pieces: [...waste.pieces, ...[...stock.pieces].reverse()], hidden: 0 };
    this.pileCount = table.length + 1;
    this.firstColumn = FIRST_FOUNDATION + rules.decks * 4;
    const aceLow: Rules = { ...rules, baseRank: 'A' };
    this.suitsBelow = [...SUITS].map((suit) =>
      [...SUITS].reduce(
        (mask, below, bit) => mask | (+buildsOn(aceLow, 'A' + suit, '2' + below) << bit),
        0,
      ),
    );

    const bounds = [this.pileCount + 1];
    const cards: Code[] = [];
    const met = new Set<Code>();
    for (const { pieces, hidden } of [talon, ...table]) {
      pieces.forEach(({ card }, index) => {
        const code = encode(card, rules);
        cards.push(code + (met.has(code) ? TWIN : 0) + (index < hidden ? FACE_DOWN : 0));
        met.add(code);
      });
      bounds.push(bounds[0] + cards.length);
    }
    this.#cardsEnd = bounds[this.pileCount];
    this.cells = Uint8Array.of(
      ...bounds,
      ...cards,
      bounds[0] + waste.pieces.length,
      Math.min(redealsLeft(position), PLENTY_OF_REDEALS),
    );
  }

  /** The cell after the top card of the waste. */
  get wasteEnd(): number {
    return this.cells[this.#cardsEnd];
  }

  get redeals(): number {
    return this.cells[this.#cardsEnd + 1];
  }

  /** Whether every card of the talon is within reach, and will stay so to the end of the game. */
  get talonIsOpen(): boolean {
    return this.rules.turn === 1 && this.redeals >= this.size(TALON);
  }

  get cardsOut(): number {
    return this.size(TALON) + this.#cardsEnd - this.start(this.firstColumn);
  }

  start(pile: number): number {
    return this.cells[pile];
  }

  end(pile: number): number {
    return this.cells[pile + 1];
  }

  size(pile: number): number {
    return this.end(pile) - this.start(pile);
  }

  /** Only for a pile that has cards. */
  top(pile: number): Code {
    return this.cells[this.end(pile) - 1];
  }

  pileAt(cell: number): number {
    let pile = TALON;
    while (cell >= this.end(pile)) pile++;
    return pile;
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
  isSeated(cell: number, column: number): boolean {
    const card = this.cells[cell];
    return cell > this.start(column)
      ? this.buildsOn(card, this.cells[cell - 1])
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
  canLift(cell: number, pile: number): boolean {
    if (pile === TALON) {
      return (
        this.#turnsUp(cell, this.wasteEnd) ||
        (this.redeals > 0 && this.#turnsUp(cell, this.start(TALON)))
      );
    }
    while (++cell < this.end(pile)) {
      if (pile < this.firstColumn || !this.rules.runsMove || !this.isSeated(cell, pile)) {
        return false;
      }
    }
    return true;
  }

  /** False if playing the card buries others in the waste, or regroups turns of two or three. */
  sparesTalon(cell: number): boolean {
    return cell >= this.end(TALON) || (this.rules.turn === 1 && cell + 1 === this.wasteEnd);
  }

  /** Makes a play without checking it. */
  make(play: Play): void {
    const { cells } = this;
    let cell = cellOf(play);
    const from = this.pileAt(cell);
    const to = targetOf(play);
    let count = this.end(from) - cell;
    if (from === TALON) {
      count = 1;
      if (!this.#turnsUp(cell, this.wasteEnd)) cells[this.#cardsEnd + 1]--;
      cells[this.#cardsEnd] = cell;
    } else if (cell > this.start(from)) {
      cells[cell - 1] &= ~FACE_DOWN;
    }
    // The cards between the two piles shift along to make room.
    while (count--) {
      const card = cells[cell];
      const end = this.end(to);
      if (from < to) {
        cells.copyWithin(cell, cell + 1, end)[end - 1] = card;
        for (let pile = from + 1; pile <= to; pile++) cells[pile]--;
      } else {
        cells.copyWithin(end + 1, end, cell++)[end] = card;
        for (let pile = to + 1; pile <= from; pile++) cells[pile]++;
      }
    }
  }

  /** Whether turning on from a point brings a card of the talon to the top of the waste. */
  #turnsUp(cell: number, wasteEnd: number): boolean {
    const distance = cell + 1 - wasteEnd;
    return distance >= 0 && (distance % this.rules.turn === 0 || cell + 1 === this.end(TALON));
  }
}
