import { FACE_DOWN } from '../best-first/cards.js';
import { FIRST_FOUNDATION, mix, TALON } from '../best-first/piles.js';
import type { StockAndWasteBoard } from '../stock-and-waste/board.js';
import { ALL, colorOf, count, KINGS, numberOf, type CardNumber, type Cards } from './sets.js';

// The words of a table. Each of the first four is a set of black cards, followed by one of red cards.
export const PINNED = 0;
/** The last pinned card of each column. */
export const TOPS = 2;
export const IN_TALON = 4;
export const AT_HOME = 6;
/** A bit for each card of the talon that is still there, in the order of turning. */
export const ORDER = 8;
/** One number for each way in which the columns can be partly dug out. */
export const DEPTHS = 9;
/** How many columns have no pinned card. */
export const FREE = 10;
const WASTE_SIZE = 11;
const REDEALS = 12;
export const WORDS = 13;

/** A card's number, to put it in a column, or that plus `HOMEWARD`. */
export type Step = number;
export const HOMEWARD = 64;

const NO_CARD = -1;

/** A position of Klondike that does not say which of two like cards a loose card lies on. */
export class KlondikeTable {
  readonly words = new Int32Array(WORDS);
  /** The cards of the first talon, in the order of turning. */
  readonly talon: CardNumber[] = [];
  /** The cards that are pinned at first, column by column. */
  readonly columns: CardNumber[] = [];
  readonly turn: number;
  readonly #isEndless: boolean;
  readonly #beneath = new Int8Array(HOMEWARD).fill(NO_CARD);
  /** What a pinned card adds to `DEPTHS`. */
  readonly #weights = new Int32Array(HOMEWARD);

  constructor(board: StockAndWasteBoard) {
    const { words } = this;
    const cardAt = (offset: number): CardNumber => numberOf(board.bytes[offset]);
    this.turn = board.rules.turn;
    this.#isEndless = board.rules.redeals === 'unlimited';
    for (let offset = board.start(TALON); offset < board.start(board.firstColumn); offset++) {
      const isHome = offset >= board.start(FIRST_FOUNDATION);
      this.toggle(isHome ? AT_HOME : IN_TALON, cardAt(offset));
      if (!isHome) this.talon.push(cardAt(offset));
    }
    words[ORDER] = 2 ** this.talon.length - 1;
    words[WASTE_SIZE] = board.wasteEnd - board.start(TALON);
    words[REDEALS] = board.redeals;

    for (let column = board.firstColumn; column < board.pileCount; column++) {
      const weight = words[DEPTHS] + 1;
      let top = NO_CARD;
      for (let offset = board.start(column); offset < board.end(column); offset++) {
        if (board.bytes[offset] < FACE_DOWN && board.isSeated(offset, column)) break;
        const card = cardAt(offset);
        this.toggle(PINNED, card);
        this.columns.push(card);
        this.#beneath[card] = top;
        words[DEPTHS] += this.#weights[card] = weight;
        top = card;
      }
      if (top === NO_CARD) words[FREE]++;
      else this.toggle(TOPS, top);
    }
  }

  /** Whether every card of the talon is within reach, now and later. */
  get talonIsOpen(): boolean {
    return this.#isEndless && this.turn === 1;
  }

  has(word: number, card: CardNumber): boolean {
    return !!(this.words[word + colorOf(card)] & (1 << card));
  }

  toggle(word: number, card: CardNumber): void {
    this.words[word + colorOf(card)] ^= 1 << card;
  }

  /** The loose cards that are in the columns. */
  inRuns(color: number): Cards {
    const { words } = this;
    return ALL & ~(words[PINNED + color] | words[IN_TALON + color] | words[AT_HOME + color]);
  }

  /** The bits of `ORDER` for the cards that some turns, and at most one redeal, bring up. */
  reachable(): number {
    const { words } = this;
    if (this.talonIsOpen) return words[ORDER];
    return this.#turnedUp(words[WASTE_SIZE]) | (words[REDEALS] && this.#turnedUp(0));
  }

  /** Makes the last pinned card of a column loose. */
  unpin(card: CardNumber): void {
    const beneath = this.#beneath[card];
    this.toggle(PINNED, card);
    this.toggle(TOPS, card);
    this.words[DEPTHS] -= this.#weights[card];
    if (beneath === NO_CARD) {
      this.words[FREE]++;
      return;
    }
    this.toggle(TOPS, beneath);
    // A King at the bottom of a column lies where a player could have put it.
    if (this.#beneath[beneath] === NO_CARD && (1 << beneath) & KINGS) this.unpin(beneath);
  }

  take(step: Step): void {
    const card = step % HOMEWARD;
    if (this.has(TOPS, card)) this.unpin(card);
    else if (this.has(IN_TALON, card)) this.#draw(card);
    if (step >= HOMEWARD || this.has(AT_HOME, card)) this.toggle(AT_HOME, card);
  }

  hash(multiplier: number): number {
    const { words } = this;
    const waste = words[WASTE_SIZE];
    // Turning on from here, and after a redeal, then brings up the same cards as from the start.
    const isInStep = this.#isEndless && (waste % this.turn === 0 || waste === count(words[ORDER]));
    let hash = mix(multiplier, words[DEPTHS], multiplier);
    hash = mix(hash, (isInStep ? 0 : waste) + 32 * words[REDEALS], multiplier);
    hash = mix(hash, words[ORDER], multiplier);
    return mix(mix(hash, words[AT_HOME], multiplier), words[AT_HOME + 1], multiplier);
  }

  #draw(card: CardNumber): void {
    const { words } = this;
    const bit = 1 << this.talon.indexOf(card);
    if (!this.#isEndless && !(this.#turnedUp(words[WASTE_SIZE]) & bit)) words[REDEALS]--;
    this.toggle(IN_TALON, card);
    words[ORDER] ^= bit;
    words[WASTE_SIZE] = count(words[ORDER] & (bit - 1));
  }

  #turnedUp(wasteSize: number): number {
    let cards = 0;
    let next = wasteSize || this.turn;
    for (let rest = this.words[ORDER], size = 1; rest; size++) {
      const bit = rest & -rest;
      rest ^= bit;
      if (size === next || !rest) cards |= bit;
      if (size === next) next += this.turn;
    }
    return cards;
  }
}
