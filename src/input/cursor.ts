import type { Pile, PileRole } from '../engine/piles.js';
import { pileOf, type Position } from '../engine/position.js';
import type { Run } from '../session/choices.js';

/** Where an arrow, Home or End takes the cursor. Undefined for any other key. */
export function cursorAfter(
  key: string,
  position: Position,
  { from, count }: Run,
  leftHanded: boolean,
): Run | undefined {
  const pilesIn = (area: PileRole['area']): Pile[] =>
    position.piles.filter(({ role }) => role.area === area);
  const [reserve, home, columns] = [pilesIn('reserve'), pilesIn('home'), pilesIn('columns')];
  const upper = leftHanded ? [...reserve, ...home] : [...home, ...[...reserve].reverse()];
  const ring = [...upper, ...columns];
  const pile = pileOf(position, from);
  const inColumn = columns.includes(pile);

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
    Home: position.piles[0],
    End: columns.at(-1),
  }[key];
  return next && { from: next.id, count: 1 };
}
