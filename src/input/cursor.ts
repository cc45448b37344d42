import { pileOf, pilesOf, type Position } from '../engine/position.js';
import type { Run } from '../game/choices.js';

/** Where an arrow, Home or End takes the cursor. Undefined for any other key. */
export function cursorAfter(
  key: string,
  position: Position,
  { from, count }: Run,
  leftHanded: boolean,
): Run | undefined {
  const [stock, waste] = position.piles;
  const foundations = pilesOf(position, 'foundation');
  const columns = pilesOf(position, 'tableau');
  const upper = leftHanded ? [stock, waste, ...foundations] : [...foundations, waste, stock];
  const ring = [...upper, ...columns];
  const pile = pileOf(position, from);
  const inColumn = pile.kind === 'tableau';

  if (inColumn && key === 'ArrowUp' && count < pile.pieces.length - pile.hidden) {
    return { from, count: count + 1 };
  }
  if (inColumn && key === 'ArrowDown' && count > 1) return { from, count: count - 1 };

  // Between rows, the cursor keeps about the same distance along.
  const [row, otherRow] = inColumn ? [columns, upper] : [upper, columns];
  const along = row.indexOf(pile) / (row.length - 1 || 1);
  const opposite = otherRow[Math.round(along * (otherRow.length - 1))];
  const next = {
    ArrowLeft: ring.at(ring.indexOf(pile) - 1),
    ArrowRight: ring[(ring.indexOf(pile) + 1) % ring.length],
    ArrowUp: inColumn ? opposite : pile,
    ArrowDown: inColumn ? pile : opposite,
    Home: stock,
    End: columns.at(-1),
  }[key];
  return next && { from: next.id, count: 1 };
}
