import { isGone, type Pile, type PileId } from '../engine/piles.js';
import { pileOf, type Position } from '../engine/position.js';
import type { Run } from '../session/play/choices.js';
import type { Box } from '../view/box.js';

/** A pile as it is seen. Piles that stand beside the columns count as part of their row. */
interface Seen {
  pile: Pile;
  x: number;
  y: number;
  row: number;
}

/** In reading order. */
function seenPiles({ piles }: Position, boxOf: (id: PileId) => Box): Seen[] {
  const boxes = piles.map(({ id }) => boxOf(id));
  const columns = boxes.filter((_, index) => piles[index].role.area === 'columns');
  const start = Math.min(...columns.map(({ left }) => left));
  const end = Math.max(...columns.map(({ right }) => right));
  const columnTop = columns[0].top;
  return boxes
    .map(({ left, top, right, bottom }, index) => {
      const isBeside = (right <= start || left >= end) && bottom > columnTop;
      const [x, y, row] = [left, top, isBeside ? columnTop : top].map(Math.round);
      return { pile: piles[index], x, y, row };
    })
    .filter(({ pile }) => !isGone(pile))
    .sort((a, b) => a.row - b.row || a.x - b.x || a.y - b.y);
}

/** The next pile across, wrapping from row to row. Piles one above another are entered at the top. */
function across(seen: Seen[], here: Seen, step: number): Seen | undefined {
  const isWith = (a: Seen, b?: Seen): boolean => a.row === b?.row && a.x === b.x;
  const stops = seen.filter((each, index) => !isWith(each, seen[index - 1]));
  return stops.at((stops.findIndex((stop) => isWith(here, stop)) + step) % stops.length);
}

/** The pile straight above or below, or else the nearest one in the next row. */
function upOrDown(seen: Seen[], here: Seen, step: number): Seen | undefined {
  const isFurther = ({ x, y, row }: Seen): boolean =>
    row === here.row ? x === here.x && (y - here.y) * step > 0 : (row - here.row) * step > 0;
  const rowsAway = ({ row }: Seen): number => Math.abs(row - here.row);
  const distance = ({ x, y }: Seen): number => Math.hypot(x - here.x, y - here.y);
  const aside = ({ x }: Seen): number => Math.abs(x - here.x);
  return seen
    .filter(isFurther)
    .sort(
      (a, b) => rowsAway(a) - rowsAway(b) || aside(a) - aside(b) || distance(a) - distance(b),
    )[0];
}

/** Where an arrow, Home or End takes the cursor. Undefined for any other key. */
export function cursorAfter(
  key: string,
  position: Position,
  { from, count }: Run,
  boxOf: (id: PileId) => Box,
): Run | undefined {
  const pile = pileOf(position, from);
  const columns = position.piles.filter((each) => each.role.area === 'columns' && !isGone(each));
  if (key === 'Home') return { from: position.piles[0].id, count: 1 };
  if (key === 'End') return { from: columns.at(-1)!.id, count: 1 };
  if (!key.startsWith('Arrow')) return undefined;

  const step = key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1;
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  const along = count - step;
  const faceUp = pile.pieces.length - pile.hidden;
  if (isVertical && columns.includes(pile) && along >= 1 && along <= faceUp) {
    return { from, count: along };
  }
  const seen = seenPiles(position, boxOf);
  const here = seen.find((each) => each.pile === pile)!;
  const next = (isVertical ? upOrDown : across)(seen, here, step);
  return next ? { from: next.pile.id, count: 1 } : { from, count };
}
