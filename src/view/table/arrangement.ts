import type { Place } from '../../engine/piles.js';
import { CARD_HEIGHT, PAD, rounded, SLOT, type Measures } from './lengths.js';

/**
 * One arrangement while it is being set out, on a grid of card-wide slots. Slots are counted
 * towards the stock's side of the table.
 */
export class Arrangement {
  readonly measures: Measures = {};
  /** 1 if the stock's side of the table is the right, and -1 if it is the left. */
  readonly side: number;
  readonly #across: number;

  constructor(across: number, side: number) {
    this.#across = across;
    this.side = side;
  }

  /** The left edge of a block of slots. */
  x(start: number, count = 1): string {
    const slot = this.side > 0 ? start : this.#across - start - count;
    return `${rounded(slot - (this.#across - 1) / 2)}*${SLOT}`;
  }

  /** Cards are as wide as the slots allow, within a limit. Both are in the table's own units. */
  sizeCards(limit: string): void {
    this.add({ 'half-width': `${rounded(0.48 * this.#across)}*${SLOT}` });
    this.add({ 'card-width': `min((99.4cqw/${rounded(this.#across)} + 2.6px)/1.14,${limit})` });
  }

  /** Piles side by side. They read from the left for either hand. */
  row(places: Place[], start: number, y: string): void {
    places.forEach(({ id }, index) => {
      const slot = start + (this.side > 0 ? index : places.length - 1 - index);
      this.add({ [`${id}-x`]: this.x(slot), [`${id}-y`]: y });
    });
  }

  /** Piles one above another, this far apart. */
  rail(places: Place[], slot: number, top: string, step: string): void {
    places.forEach((place, index) => this.row([place], slot, `${top} + ${index}*${step}`));
  }

  /** The tray around a block of slots. */
  tray(
    area: 'home' | 'reserve',
    start: number,
    count: number,
    y: string,
    height = CARD_HEIGHT,
    pad = PAD,
  ): void {
    this.add({
      [`${area}-tray-x`]: `${this.x(start, count)} - ${pad}`,
      [`${area}-tray-y`]: `${y} - ${PAD}`,
      [`${area}-tray-width`]: `${count - 1}*${SLOT} + 100cqw + 2*${pad}`,
      [`${area}-tray-height`]: `${height} + 2*${PAD}`,
    });
  }

  add(measures: Measures): void {
    Object.assign(this.measures, measures);
  }
}
