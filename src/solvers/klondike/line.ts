import { demand } from '../../engine/checks.js';
import { FIRST_FOUNDATION, playOf, TALON, type Play } from '../best-first/piles.js';
import type { StockAndWasteBoard } from '../stock-and-waste/board.js';
import { numberOf } from './sets.js';
import { HOMEWARD, type Step } from './table.js';

/** The plays for a line of steps. A covered card first has its run moved to the card that is like it. */
export function toPlays(board: StockAndWasteBoard, steps: Step[]): Play[] {
  const plays: Play[] = [];
  const carry = (offset: number, firstPile: number): void => {
    const from = board.pileAt(offset);
    let to = firstPile;
    while (to < board.pileCount && (to === from || !board.allows(offset, from, to))) to++;
    demand(to < board.pileCount, 'The solver’s card has no place.');
    plays.push(playOf(offset, to));
    board.make(playOf(offset, to));
  };
  for (const step of steps) {
    const find = (): number =>
      board.bytes.findIndex(
        (code, offset) => offset >= board.start(TALON) && numberOf(code) === step % HOMEWARD,
      );
    const from = board.pileAt(find());
    const isCovered = from >= board.firstColumn && find() + 1 < board.end(from);
    if (step >= HOMEWARD && isCovered) carry(find() + 1, board.firstColumn);
    carry(find(), step >= HOMEWARD ? FIRST_FOUNDATION : board.firstColumn);
  }
  return plays;
}
