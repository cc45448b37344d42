// An easier game for one deck, in which loose cards (those at home or in a run) can be rearranged
// at will. It has far fewer positions, and what is lost here is lost in the real game too.
// Its board keeps only the pinned cards in place: the loose ones pile up on the foundations.

import { SUIT_SIZE } from '../../engine/cards.js';
import type { Search } from '../search.js';
import { ALL_SUITS, canArrange, type Pieces, type Suits } from './arrange.js';
import { FIRST_FOUNDATION, playOf, TALON } from '../best-first/piles.js';
import type { Board } from './board.js';
import { heightOf, suitOf, type Code } from '../best-first/cards.js';
import { Notes } from '../best-first/notes.js';

const CAPACITY = 2 ** 17;
const UNKNOWN = 0;
const LOST = 1;
const NOT_LOST = 2;

function toggle(cards: Suits[], card: Code): void {
  cards[heightOf(card)] ^= 1 << suitOf(card);
}

/** Whether the card can stay at home for good, because whatever it could hold can go home too. */
function isSafe(loose: Suits[], card: Code): boolean {
  const completeHeights = loose.findIndex((suits) => suits !== ALL_SUITS);
  const lead = heightOf(card) - completeHeights;
  return !lead || (lead === 1 && !!((loose[completeHeights] >> suitOf(card)) & 1));
}

/** Sets the runs aside. Returns what is then in play, and the cells that might come loose next. */
function survey(board: Board): [Pieces, candidates: number[]] {
  const loose: Suits[] = Array(SUIT_SIZE + 1).fill(0);
  const pieces: Pieces = { loose, spare: [...loose], tops: [...loose], freeColumns: 0 };
  const candidates: number[] = [];
  for (let column = board.firstColumn; column < board.pileCount; column++) {
    while (board.size(column) && board.isSeated(board.end(column) - 1, column)) {
      board.make(playOf(board.end(column) - 1, FIRST_FOUNDATION));
    }
  }
  for (let column = board.pileCount - 1; column >= board.firstColumn; column--) {
    if (board.size(column)) {
      toggle(pieces.tops, board.top(column));
      candidates.push(board.end(column) - 1);
    } else {
      pieces.freeColumns++;
    }
  }
  const afterRedeal: number[] = [];
  for (let cell = board.start(TALON); cell < board.start(board.firstColumn); cell++) {
    if (cell >= board.end(TALON)) toggle(loose, board.cells[cell]);
    else if (board.talonIsOpen) toggle(pieces.spare, board.cells[cell]);
    else if (!board.canLift(cell, TALON)) continue;
    else if (cell + 1 < board.wasteEnd) afterRedeal.push(cell);
    else candidates.push(cell);
  }
  return [pieces, [...candidates, ...afterRedeal]];
}

/** Moves the card in a cell among the loose ones and out of the tops, or back again. */
function flip(board: Board, { loose, tops }: Pieces, cell: number): void {
  toggle(loose, board.cells[cell]);
  if (cell >= board.end(TALON)) toggle(tops, board.cells[cell]);
}

/** Whether every play loses. It yields with each play made, to be told whether that one does. */
type Inquiry = Generator<void, boolean, boolean>;

function* inquire(board: Board): Inquiry {
  const [pieces, candidates] = survey(board);
  // Once no column pins a card, an open talon can simply be played off.
  if (board.cardsOut === (board.talonIsOpen ? board.size(TALON) : 0)) return false;
  const before = board.cells.slice();
  const safe = candidates.find(
    (cell) => board.sparesTalon(cell) && isSafe(pieces.loose, before[cell]),
  );

  for (const cell of safe ? [safe] : candidates) {
    flip(board, pieces, cell);
    const fits = safe || canArrange(board, pieces);
    flip(board, pieces, cell);
    if (!fits) continue;
    board.make(playOf(cell, FIRST_FOUNDATION));
    if (!(yield)) return false;
    board.cells.set(before);
  }
  return true;
}

/** Finds real positions that are lost even in the easier game, and remembers its findings. */
export class RelaxedGame {
  readonly #verdicts = new Notes(CAPACITY);

  /** False also when there is no room left to find out. It leaves the board as it was. */
  *isLost(board: Board): Search<boolean> {
    const verdicts = this.#verdicts;
    const start = board.cells.slice();
    // With recursion in place of this stack, every pause would pass through fifty generators.
    const path: [slot: number, Inquiry][] = [];
    let isLost: boolean;
    do {
      const slot = verdicts.isFull ? -1 : verdicts.slotOf(board, true);
      isLost = verdicts.values[slot] === LOST;
      if (verdicts.values[slot] === UNKNOWN) {
        path.push([slot, inquire(board)]);
        yield;
      }
      while (path.length) {
        const [asked, inquiry] = path.at(-1)!;
        const { done, value } = inquiry.next(isLost);
        if (!done) break;
        isLost = value;
        verdicts.values[asked] = isLost ? LOST : NOT_LOST;
        path.pop();
      }
    } while (path.length);
    board.cells.set(start);
    return isLost;
  }
}
