import { SUIT_SIZE } from '../../engine/cards.js';
import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { spreadColumn } from './column.js';
import { lieStyle } from './geometry.js';
import { SLOT } from './lengths.js';

/** An opened column lies over the other piles, and under cards in flight. */
const OPENED_LAYER = 160;

/** A column that is opened out over its neighbours. A move makes a new pile, and so closes it. */
export interface OpenedColumn {
  pile: Pile;
  /** Where each of its face-up cards lies. */
  cardStyles: string[];
  /** Where the tray behind it lies. */
  trayStyle: string;
}

/** Lays it in lanes that each hold a suit. The last is full, so cards that lift together share it. */
export function openColumn({ piles }: Position, pile: Pile): OpenedColumn {
  const columns = piles.filter(({ role }) => role.area === 'columns');
  const faceUp = pile.pieces.slice(pile.hidden);
  const count = Math.ceil(faceUp.length / SUIT_SIZE);
  const first = Math.max(0, columns.indexOf(pile) + 1 - count);
  const lanes = columns.slice(first, first + count);

  const styles: string[] = [];
  lanes.forEach(({ id }, lane) => {
    const end = faceUp.length - (lanes.length - 1 - lane) * SUIT_SIZE;
    const lies = spreadColumn(0, faceUp.slice(styles.length, end));
    styles.push(...lies.map((lie) => lieStyle(id, lie)));
  });
  const [{ id }] = lanes;
  const width = `calc(${lanes.length - 1}*${SLOT} + 100cqw + 6px)`;
  return {
    pile,
    cardStyles: styles.map((style, at) => `${style};z-index:${OPENED_LAYER + pile.hidden + at}`),
    trayStyle: `translate:var(--${id}-x) var(--${id}-y);width:${width}`,
  };
}
