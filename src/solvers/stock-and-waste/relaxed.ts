// An easier game for one deck, in which loose cards (those at home or in a run) can be rearranged
// at will. It has far fewer positions, and what is lost here is lost in the real game too.
// Its board keeps only the pinned cards in place: the loose ones pile up on the foundations.

import { SUIT_SIZE } from '../../engine/cards.js';
import type { HomeCounts } from '../../games/common.js';
import { isSafeHome } from '../../games/stock-and-waste/ruleset.js';
import type { Search } from '../search.js';
import { canArrange, type CardsInPlay, type Suits } from './arrange.js';
import { FIRST_FOUNDATION, playOf, TALON } from '../best-first/piles.js';
import type { StockAndWasteBoard } from './board.js';
import { heightOf, suitOf, type Code } from '../best-first/cards.js';
import { TranspositionTable } from '../best-first/transposition-table.js';

const CAPACITY = 2 ** 17;
const UNKNOWN = 0;
const LOST = 1;
const NOT_LOST = 2;

function toggle(cards: Suits[], card: Code): void {
  cards[heightOf(card)] ^= 1 << suitOf(card);
}

/** How far the foundations would reach if every loose card that could went home. */
function highestHome(loose: Suits[]): HomeCounts {
  return [1, 2, 4, 8].map((suit) => loose.findIndex((suits) => !(suits & suit)));
}

/** Sets the runs aside. Returns what is then in play, and where cards might come loose next. */
function survey(board: StockAndWasteBoard): [CardsInPlay, candidates: number[]] {
  const loose: Suits[] = Array(SUIT_SIZE + 1).fill(0);
  const inPlay: CardsInPlay = { loose, spare: [...loose], tops: [...loose], freeColumns: 0 };
  const candidates: number[] = [];
  for (let column = board.firstColumn; column < board.pileCount; column++) {
    while (board.size(column) && board.isSeated(board.end(column) - 1, column)) {
      board.make(playOf(board.end(column) - 1, FIRST_FOUNDATION));
    }
  }
  for (let column = board.pileCount - 1; column >= board.firstColumn; column--) {
    if (board.size(column)) {
      toggle(inPlay.tops, board.top(column));
      candidates.push(board.end(column) - 1);
    } else {
      inPlay.freeColumns++;
    }
  }
  const afterRedeal: number[] = [];
  for (let offset = board.start(TALON); offset < board.start(board.firstColumn); offset++) {
    if (offset >= board.end(TALON)) toggle(loose, board.bytes[offset]);
    else if (board.talonIsOpen) toggle(inPlay.spare, board.bytes[offset]);
    else if (!board.canLift(offset, TALON)) continue;
    else if (offset + 1 < board.wasteEnd) afterRedeal.push(offset);
    else candidates.push(offset);
  }
  return [inPlay, [...candidates, ...afterRedeal]];
}

/** Moves the card at an offset among the loose ones and out of the tops, or back again. */
function flip(board: StockAndWasteBoard, { loose, tops }: CardsInPlay, offset: number): void {
  toggle(loose, board.bytes[offset]);
  if (offset >= board.end(TALON)) toggle(tops, board.bytes[offset]);
}

/** Whether every play loses. It yields with each play made, to be told whether that one does. */
type Inquiry = Generator<void, boolean, boolean>;

function* inquire(board: StockAndWasteBoard): Inquiry {
  const [inPlay, candidates] = survey(board);
  // Once no column pins a card, an open talon can simply be played off.
  if (board.cardsOut === (board.talonIsOpen ? board.size(TALON) : 0)) return false;
  const before = board.bytes.slice();
  const home = highestHome(inPlay.loose);
  const safe = candidates.find(
    (offset) =>
      board.sparesTalon(offset) &&
      isSafeHome(board.rules, heightOf(before[offset]), suitOf(before[offset]), home),
  );

  for (const offset of safe ? [safe] : candidates) {
    flip(board, inPlay, offset);
    const fits = safe || canArrange(board, inPlay);
    flip(board, inPlay, offset);
    if (!fits) continue;
    board.make(playOf(offset, FIRST_FOUNDATION));
    if (!(yield)) return false;
    board.bytes.set(before);
  }
  return true;
}

/** Finds real positions that are lost even in the easier game, and remembers its findings. */
export class RelaxedGame {
  readonly #verdicts = new TranspositionTable(CAPACITY);

  /** False also when there is no room left to find out. It leaves the board as it was. */
  *isLost(board: StockAndWasteBoard): Search<boolean> {
    const verdicts = this.#verdicts;
    const start = board.bytes.slice();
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
    board.bytes.set(start);
    return isLost;
  }
}
