import type { Pile } from '../../engine/piles.js';
import { pilesOf, type Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';

// Places are worked out in slots across and rows down, for a tall table and for a wide one, and
// written as lengths in container units: 100cqw is a card's width, and 100cqh the table's height.
// The table's styles set `--wide` to 0 or 1 to choose between the two, so nothing is measured.

const SLOT = '(114cqw - 2.6px)';
const ROW = '(148cqw + 6px)';
/** The strip of a covered card that shows its rank and suit. */
const STRIP = 'clamp(35cqw,27px,66cqw)';

/** The stock, and the waste with its fan, take this many slots of a row. */
const STOCK_AND_WASTE = 3;
const SHORT_FAN = { count: 3, step: 0.46 };
const LONG_FAN = { count: 9, step: 0.7 };
/** A table with fewer slots than this has no room for the long fan. */
const ROOMY = 7;
/** Extra space that sets the stock and the waste apart, in slots. */
const AISLE = 0.2;
/** In a crowded column, a face-down card gets this much of the room that a face-up one does. */
const FACE_DOWN_WEIGHT = 0.2;

type Point = [x: number, y: number];

/** A number that has one value on a tall table and another on a wide one. */
function either(tall: number, wide: number): string {
  return tall === wide ? `${tall}` : `(${tall} + ${wide - tall}*var(--wide))`;
}

/** How one game's piles are set out. */
export class Geometry {
  /**
   * Whether the stock and waste need a place apart from the foundations: a row of their own on a
   * tall table, and a rail down the side of a wide one.
   */
  readonly stockApart: boolean;
  /** How many waste cards are fanned. */
  readonly fanCount: number;
  readonly #fanStep: number;
  readonly #foundations: number;
  readonly #columns: number;
  readonly #across: number;
  readonly #leftHanded: boolean;
  readonly #variant: Ruleset;

  constructor(position: Position, leftHanded: boolean) {
    this.#foundations = pilesOf(position, 'foundation').length;
    this.#columns = pilesOf(position, 'tableau').length;
    this.#across = Math.max(this.#foundations, this.#columns);
    this.#leftHanded = leftHanded;
    this.#variant = position.ruleset;
    this.stockApart = this.#foundations + STOCK_AND_WASTE > this.#columns;

    const fan = this.stockApart && this.#across >= ROOMY ? LONG_FAN : SHORT_FAN;
    this.fanCount = fan.count;
    this.#fanStep = Math.min(fan.step, (this.#across - 2 - AISLE) / (fan.count - 1));
  }

  fits({ ruleset }: Position, leftHanded: boolean): boolean {
    return ruleset === this.#variant && leftHanded === this.#leftHanded;
  }

  /** The size of the table, in slots and in the rows above the columns. */
  get tableStyle(): string {
    const rows = this.stockApart ? 2 : 1;
    return `--tall-across:${this.#across};--wide-across:${this.#wideAcross};--tall-rows:${rows}`;
  }

  /**
   * Where a pile's card lies, counting from the bottom. It declares no custom property, since a
   * change to one would restyle every shape on the card's face.
   */
  cardStyle(pile: Pile, index: number): string {
    const { kind, hidden, pieces } = pile;
    const fanned = Math.min(pieces.length, this.fanCount) || 1;
    const inFan = Math.max(0, index - pieces.length + fanned);
    const [[tallX, tallY], [wideX, wideY]] = this.#places(pile, inFan, fanned);
    const slots = either(tallX - (this.#across - 1) / 2, wideX - (this.#wideAcross - 1) / 2);
    const top = `${either(tallY, wideY)}*${ROW}`;

    let drop = '';
    if (kind === 'tableau' && index) {
      const down = Math.min(index, hidden);
      const up = index - down;
      const whole = hidden * FACE_DOWN_WEIGHT + pieces.length - hidden - 1;
      const share = (down * FACE_DOWN_WEIGHT + up) / whole;
      // A column spreads at its ease, unless its share of the room below is less.
      drop = ` + min(${down}*17cqw + ${up}*${STRIP},${share}*(100cqh - 150cqw - 8px - ${top}))`;
    } else if (kind === 'waste' && this.stockApart) {
      drop = ` + ${either(0, inFan)}*min(${STRIP},(100cqh - 298cqw - 14px)/8)`;
    }
    return `translate:calc(${slots}*${SLOT}) calc(5cqw + 4px + ${top}${drop})`;
  }

  /** A pile's outline lies under its first card; the waste's under the card that plays. */
  pileStyle(pile: Pile): string {
    return this.cardStyle(pile, pile.kind === 'waste' ? pile.pieces.length - 1 : 0);
  }

  get #wideAcross(): number {
    return this.#across + (this.stockApart ? 1 + AISLE : 0);
  }

  #places({ kind, index }: Pile, inFan: number, fanned: number): Point[] {
    const across = this.#across;
    const apart = this.stockApart;
    const left = this.#leftHanded;
    const railX = left ? 0 : across + AISLE;
    const besideRail = apart && left ? 1 + AISLE : 0;
    const stockRow = apart ? 1 : 0;
    const places = (tall: Point, withRail: Point): Point[] => [tall, apart ? withRail : tall];

    if (kind === 'tableau') {
      const x = index + (across - this.#columns) / 2;
      return places([x, stockRow + 1], [x + besideRail, 1]);
    }
    if (kind === 'foundation') {
      const spare = across - this.#foundations;
      const x = index + (apart ? spare / 2 : left ? spare : 0);
      return places([x, 0], [x + besideRail, 0]);
    }
    if (kind === 'stock') return places([left ? 0 : across - 1, stockRow], [railX, 0]);
    // Ranks are printed on the left, so the fan runs left to right for either hand.
    const fromStock = apart ? 1 + AISLE : 1;
    const fanStart = left ? fromStock : across - 1 - fromStock - (fanned - 1) * this.#fanStep;
    return places([fanStart + inFan * this.#fanStep, stockRow], [railX, 1]);
  }
}
