import type { Place } from '../../engine/piles.js';

/** A host's game may have thirteen columns. */
const COLUMN_NAMES = '1234567890xyz';
export const CELL_NAMES = 'abcdefg';

/** The sign that stands for a pile in a move. A place of overlapping rows has none. */
export function signOf({ kind, index, role }: Place): string | undefined {
  if (kind === 'tableau') return role.coveredBy ? undefined : COLUMN_NAMES[index];
  if (kind === 'cell') return CELL_NAMES[index];
  return kind === 'foundation' ? 'h' : kind[0];
}

/** The places that a name such as `3`, `a`, `h` or `h2` may mean. */
export function placesNamed<Each extends Place>(places: readonly Each[], name: string): Each[] {
  const [sign, number] = name;
  return places.filter(
    (place) => signOf(place) === sign && (!number || place.index + 1 === +number),
  );
}

/** The places of the tableau, as the lines of a position have them: each column, or each row. */
export function linesOf<Each extends Place>(places: readonly Each[]): Each[][] {
  const lines: Each[][] = [];
  for (const place of places.filter(({ kind }) => kind === 'tableau')) {
    const { coveredBy, spot } = place.role;
    (lines[coveredBy ? spot!.y : place.index] ??= []).push(place);
  }
  return lines;
}
