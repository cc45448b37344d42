import { SUIT_SIZE } from '../../engine/cards.js';
import { STOCK, seenPositionOf, WASTE, type SeenGame, type SeenPosition } from './seen-game.js';
import { NOTHING, UNSEEN, type Face } from './faces.js';
import { isUnseated, type SeenPile } from './seen-pile.js';

/** The plays from one position. One empty column and one empty cell stand for all. */
export class Plays {
  /** Where each play leads, the most promising first. */
  readonly results: SeenPosition[] = [];
  /** A play that takes a low card home. No other is worth a thought. */
  obvious: SeenPosition | undefined;

  readonly #game: SeenGame;
  readonly #start: SeenPosition;
  readonly #columns: number[] = [];
  readonly #homes: number[] = [];
  #emptyColumn = -1;
  #emptyCell = -1;
  #lowestHome = SUIT_SIZE;
  /** The most cards that may move together. */
  readonly #room: number;
  /** The same into an empty column, which then cannot hold part of the run on the way. */
  readonly #roomIntoEmpty: number;
  #piles: SeenPile[];
  #presses = 0;
  #redeals: number;

  constructor(game: SeenGame, seen: SeenPosition) {
    this.#game = game;
    this.#start = seen;
    this.#redeals = seen.redeals;
    const piles = (this.#piles = seen.piles);
    let freeCells = 0;
    let freeColumns = 0;
    for (let pile = piles.length; pile--;) {
      const { kind, size } = piles[pile];
      if (kind === 'foundation' && !game.isSpider) {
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
    // A column that refuses an Ace takes only Kings, and is no place to rest part of a run.
    const spareColumns = game.links[NOTHING] ? freeColumns : 0;
    this.#room = game.hasCells ? (freeCells + 1) << spareColumns : Infinity;
    this.#roomIntoEmpty = spareColumns ? this.#room / 2 : this.#room;

    for (let from = 0; from < piles.length && !this.obvious; from++) {
      const { kind, run } = piles[from];
      if (run && kind !== 'stock' && kind !== 'foundation') this.#addFrom(from);
    }
    if (this.obvious) return;
    if (game.style.takeBack) this.#addTakeBacks();
    if (game.turn && !game.hasUnseenStock) this.#addFromKnownStock();
    this.results.sort((a, b) => a.cost - a.promise - b.cost + b.promise);
  }

  /**
   * Whether the card is low enough to go home without a thought. This is a habit of the player, which
   * the weights were tuned with, and no proof rests on it. The rule is each family's `isSafeHome`.
   */
  #isLow(face: Face): boolean {
    return face >> 2 <= this.#lowestHome + 1;
  }

  #homeFor(face: Face): number {
    for (const pile of this.#homes) {
      if (this.#piles[pile].face === (face < 4 ? NOTHING : face - 4)) return pile;
    }
    return -1;
  }

  #add(from: number, to: number, count: number, bringsOut = false): SeenPosition {
    const game = this.#game;
    const after = this.#piles.slice();
    game.carry(after, from, to, count);
    const seen = seenPositionOf(
      after,
      this.#start,
      this.#presses,
      from,
      to,
      count,
      this.#redeals,
      game.style,
    );
    seen.bringsOut = bringsOut;
    const { face, kind } = after[from];
    const opensPlay =
      kind === 'tableau' &&
      face < NOTHING &&
      (this.#homeFor(face) >= 0 || (game.turn && game.links[after[WASTE].face * 64 + face]));
    if (opensPlay) seen.promise = game.style.opening;
    if (seen.chores < this.#start.chores) seen.promise += game.style.progress;
    this.results.push(seen);
    return seen;
  }

  #addFrom(from: number): void {
    const { links, turn, aim, movesHeaps } = this.#game;
    const piles = this.#piles;
    const { kind, face, run, size } = piles[from];
    const home = this.#homeFor(face);
    if (aim !== undefined && face !== aim && isUnseated(piles[from])) return;
    if (home >= 0) {
      const seen = this.#add(from, home, 1, isUnseated(piles[from]));
      // Taking a card out of the waste regroups later turns of two or three.
      const sparesStock = !this.#presses && (kind !== 'waste' || turn < 2);
      if (sparesStock && this.#isLow(face)) this.obvious = seen;
    }
    let lifted = piles[from];
    const most = Math.min(movesHeaps ? size : run, this.#room);
    for (let count = 1; count <= most && lifted.face !== UNSEEN; count++, lifted = lifted.below!) {
      const row = lifted.face * 64;
      const bringsOut = isUnseated(lifted);
      if (bringsOut && aim !== undefined && lifted.face !== aim) break;
      for (const to of this.#columns) {
        if (to !== from && links[row + piles[to].face]) this.#add(from, to, count, bringsOut);
      }
      const isWholeColumn = kind === 'tableau' && count === size;
      if (
        this.#emptyColumn >= 0 &&
        !isWholeColumn &&
        count <= this.#roomIntoEmpty &&
        links[row + NOTHING]
      ) {
        this.#add(from, this.#emptyColumn, count, bringsOut);
      }
    }
    if (this.#emptyCell >= 0 && kind !== 'cell') this.#add(from, this.#emptyCell, 1);
  }

  /** A low card stays home, or it would be sent straight back. */
  #addTakeBacks(): void {
    const { links, style } = this.#game;
    for (const from of this.#homes) {
      const { face, size } = this.#piles[from];
      if (!size || this.#isLow(face)) continue;
      for (const to of this.#columns) {
        if (links[face * 64 + this.#piles[to].face])
          this.#add(from, to, 1).promise += style.takeBack;
      }
    }
  }

  /** Once the stock is known, a play includes the presses that bring its card up. */
  #addFromKnownStock(): void {
    const game = this.#game;
    const piles = (this.#piles = this.#piles.slice());
    const reached: boolean[] = [];
    for (;;) {
      reached[piles[WASTE].size] = true;
      this.#presses++;
      if (piles[STOCK].size) {
        for (let left = game.turn; left-- && piles[STOCK].size;) game.carry(piles, STOCK, WASTE, 1);
        if (!reached[piles[WASTE].size]) this.#addFrom(WASTE);
      } else if (this.#redeals && this.#redeals === this.#start.redeals) {
        this.#redeals--;
        while (piles[WASTE].size) game.carry(piles, WASTE, STOCK, 1);
      } else {
        return;
      }
    }
  }
}
