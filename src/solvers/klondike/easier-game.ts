// The relaxed game of stock-and-waste/relaxed.ts with an open talon, made quick for two colours.

import type { Search } from '../search.js';
import {
  ALL,
  countKings,
  FIRST_SUIT,
  lowestOf,
  nextHome,
  safeCards,
  seatsFor,
  surplus,
  type CardNumber,
  type Cards,
} from './sets.js';
import { DEPTHS, FREE, IN_TALON, ORDER, PINNED, TOPS, type KlondikeTable } from './table.js';

const POSITIONS_PER_STEP = 64;
/** Added to each set of talon cards, so that an empty talon differs from no finding at all. */
const FOUND = 2 ** 30;

/** The cards of a colour that have no pinned card below them in their suit. */
function mayGoHome(pinned: Cards): Cards {
  const [first, second] = [pinned & FIRST_SUIT, pinned & ~FIRST_SUIT];
  return (((first & -first) - 1) & FIRST_SUIT) | (((second & -second) - 1) & (FIRST_SUIT << 1));
}

/**
 * Whether every loose card has a place. It starts with as many at home as can be, and brings out a
 * card only as a seat that is missing. `own` and `other` are a colour's cards in the columns.
 */
function canArrange(
  words: Int32Array,
  color: number,
  own: Cards,
  other: Cards,
  ownHome: Cards,
  otherHome: Cards,
): boolean {
  const opposite = 1 - color;
  own |= ALL & ~(words[PINNED + color] | words[IN_TALON + color] | ownHome);
  other |= ALL & ~(words[PINNED + opposite] | words[IN_TALON + opposite] | otherHome);
  const missing = surplus(seatsFor(other), own | words[TOPS + color]);
  if (!missing) {
    return surplus(seatsFor(own), other | words[TOPS + opposite])
      ? canArrange(words, opposite, other, own, otherHome, ownHome)
      : countKings(own, other) <= words[FREE];
  }
  let seats = ((missing & -missing) * 3) & ~words[PINNED + color] & ~own;
  // A card that cannot be at home anyway costs nothing to bring out.
  const cheap = seats & ~ownHome;
  if (cheap) seats = cheap & -cheap;
  for (; seats; seats &= seats - 1) {
    const seat = seats & -seats;
    const home = ownHome & ~Math.imul(FIRST_SUIT, seat);
    if (canArrange(words, color, own | seat, other, home, otherHome)) return true;
  }
  return false;
}

/** Finds the tables whose columns cannot be dug out, even with every talon card to hand. */
export class EasierGame {
  readonly #table: KlondikeTable;
  /** By `DEPTHS`, the talon with which those columns were last found lost, and last found won. */
  readonly #lostWith: Int32Array;
  readonly #wonWith: Int32Array;
  #positions = 0;

  constructor(table: KlondikeTable) {
    this.#table = table;
    this.#lostWith = new Int32Array(table.words[DEPTHS] + 1);
    this.#wonWith = new Int32Array(table.words[DEPTHS] + 1).fill(-1);
  }

  /** Whether the table is lost, if earlier findings tell. A fuller talon can only help. */
  get knownLost(): boolean | undefined {
    const { words } = this.#table;
    const talon = words[ORDER] | FOUND;
    if (!words[DEPTHS] || !(this.#wonWith[words[DEPTHS]] & ~talon)) return false;
    return talon & ~this.#lostWith[words[DEPTHS]] ? undefined : true;
  }

  /** It leaves the table as it was. */
  *isLost(): Search<boolean> {
    if (++this.#positions % POSITIONS_PER_STEP === 0) yield;
    const table = this.#table;
    const { words } = table;
    const safe = this.#safeTop();
    const tops = words[TOPS];
    const redTops = words[TOPS + 1];
    const pinned = words[PINNED];
    const redPinned = words[PINNED + 1];
    const depths = words[DEPTHS];
    const free = words[FREE];
    let isLost = true;
    for (let color = 0; color < 2; color++) {
      for (let cards = color ? redTops : tops; cards && isLost; cards &= cards - 1) {
        const card = lowestOf(cards, color);
        if (safe < 0 ? !this.#canUnpin(card) : card !== safe) continue;
        table.unpin(card);
        isLost = this.knownLost ?? (yield* this.isLost());
        words[TOPS] = tops;
        words[TOPS + 1] = redTops;
        words[PINNED] = pinned;
        words[PINNED + 1] = redPinned;
        words[DEPTHS] = depths;
        words[FREE] = free;
      }
    }
    (isLost ? this.#lostWith : this.#wonWith)[depths] = words[ORDER] | FOUND;
    return isLost;
  }

  /** A pinned card that would be safe at home if all loose cards went there first, or -1. */
  #safeTop(): CardNumber {
    const { words } = this.#table;
    for (let color = 0; color < 2; color++) {
      const own = mayGoHome(words[PINNED + color]);
      const other = mayGoHome(words[PINNED + 1 - color]);
      const cards = words[TOPS + color] & nextHome(own) & safeCards(own, other);
      if (cards) return lowestOf(cards, color);
    }
    return -1;
  }

  #canUnpin(card: CardNumber): boolean {
    const table = this.#table;
    const { words } = table;
    table.toggle(PINNED, card);
    table.toggle(TOPS, card);
    const fits = canArrange(words, 0, 0, 0, mayGoHome(words[PINNED]), mayGoHome(words[PINNED + 1]));
    table.toggle(PINNED, card);
    table.toggle(TOPS, card);
    return fits;
  }
}
