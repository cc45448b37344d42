import { SUIT_SIZE } from '../../engine/cards.js';
import { STOCK, viewOf, WASTE, type Board, type View } from './board.js';
import { NOTHING, type Face } from './faces.js';
import type { Stack } from './stack.js';

/** The plays from one view. One empty column and one empty cell stand for all. */
export class Plays {
  /** Where each play leads, the most promising first. */
  readonly views: View[] = [];
  /** A play that takes a card safely home. No other is worth a thought. */
  safe: View | undefined;

  readonly #board: Board;
  readonly #start: View;
  readonly #columns: number[] = [];
  readonly #homes: number[] = [];
  #emptyColumn = -1;
  #emptyCell = -1;
  #lowestHome = SUIT_SIZE;
  /** The most cards that may move together. */
  #room: number;
  #stacks: Stack[];
  #presses = 0;
  #redeals: number;

  constructor(board: Board, view: View) {
    this.#board = board;
    this.#start = view;
    this.#redeals = view.redeals;
    const stacks = (this.#stacks = view.stacks);
    let freeCells = 0;
    let freeColumns = 0;
    for (let pile = stacks.length; pile--;) {
      const { kind, size } = stacks[pile];
      if (kind === 'foundation' && !board.isSpider) {
        this.#homes.push(pile);
        this.#lowestHome = Math.min(this.#lowestHome, size);
      } else if (kind === 'tableau' && size) {
        this.#columns.push(pile);
      } else if (kind === 'tableau') {
        this.#emptyColumn = pile;
        freeColumns++;
      } else if (kind === 'cell' && !size) {
        this.#emptyCell = pile;
        freeCells++;
      }
    }
    this.#room = board.hasCells ? (freeCells + 1) << freeColumns : 2 * SUIT_SIZE;

    for (let from = 0; from < stacks.length && !this.safe; from++) {
      const { kind, run } = stacks[from];
      if (run && kind !== 'stock' && kind !== 'foundation') this.#addFrom(from);
    }
    if (this.safe) return;
    if (board.style.takeBack) this.#addTakeBacks();
    if (board.turn && !board.hasUnseenStock) this.#addFromKnownStock();
    this.views.sort((a, b) => a.cost - a.promise - b.cost + b.promise);
  }

  /** Whether any card that this one could seat can go home instead. */
  #isSafe(face: Face): boolean {
    return face >> 2 <= this.#lowestHome + 1;
  }

  #homeFor(face: Face): number {
    for (const pile of this.#homes) {
      if (this.#stacks[pile].face === (face < 4 ? NOTHING : face - 4)) return pile;
    }
    return -1;
  }

  #add(from: number, to: number, count: number): View {
    const board = this.#board;
    const after = this.#stacks.slice();
    board.carry(after, from, to, count);
    const view = viewOf(
      after,
      this.#start,
      this.#presses,
      from,
      to,
      count,
      this.#redeals,
      board.style,
    );
    const { face, kind } = after[from];
    const opensPlay =
      kind === 'tableau' &&
      face < NOTHING &&
      (this.#homeFor(face) >= 0 || (board.turn && board.links[after[WASTE].face * 64 + face]));
    if (opensPlay) view.promise = board.style.opening;
    if (view.chores < this.#start.chores) view.promise += board.style.progress;
    this.views.push(view);
    return view;
  }

  #addFrom(from: number): void {
    const { links, turn } = this.#board;
    const stacks = this.#stacks;
    const { kind, face, run, size } = stacks[from];
    const home = this.#homeFor(face);
    if (home >= 0) {
      const view = this.#add(from, home, 1);
      // Taking a card out of the waste regroups later turns of two or three.
      const sparesStock = !this.#presses && (kind !== 'waste' || turn < 2);
      if (sparesStock && this.#isSafe(face)) this.safe = view;
    }
    let lifted = stacks[from];
    for (let count = 1; count <= run && count <= this.#room; count++, lifted = lifted.below!) {
      const row = lifted.face * 64;
      for (const to of this.#columns) if (links[row + stacks[to].face]) this.#add(from, to, count);
      const isWholeColumn = kind === 'tableau' && count === size;
      if (
        this.#emptyColumn >= 0 &&
        !isWholeColumn &&
        count * 2 <= this.#room &&
        links[row + NOTHING]
      ) {
        this.#add(from, this.#emptyColumn, count);
      }
    }
    if (this.#emptyCell >= 0 && kind !== 'cell') this.#add(from, this.#emptyCell, 1);
  }

  /** A safe card stays home, or it would be sent straight back. */
  #addTakeBacks(): void {
    const { links, style } = this.#board;
    for (const from of this.#homes) {
      const { face, size } = this.#stacks[from];
      if (!size || this.#isSafe(face)) continue;
      for (const to of this.#columns) {
        if (links[face * 64 + this.#stacks[to].face])
          this.#add(from, to, 1).promise += style.takeBack;
      }
    }
  }

  /** Once the stock is known, a play includes the presses that bring its card up. */
  #addFromKnownStock(): void {
    const board = this.#board;
    const stacks = (this.#stacks = this.#stacks.slice());
    const reached: boolean[] = [];
    for (;;) {
      reached[stacks[WASTE].size] = true;
      this.#presses++;
      if (stacks[STOCK].size) {
        for (let left = board.turn; left-- && stacks[STOCK].size;)
          board.carry(stacks, STOCK, WASTE, 1);
        if (!reached[stacks[WASTE].size]) this.#addFrom(WASTE);
      } else if (this.#redeals && this.#redeals === this.#start.redeals) {
        this.#redeals--;
        while (stacks[WASTE].size) board.carry(stacks, WASTE, STOCK, 1);
      } else {
        return;
      }
    }
  }
}
