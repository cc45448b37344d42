import { SUIT_SIZE } from '../../../engine/cards.js';
import { leftOver, type Suits } from '../../stock-and-waste/arrange.js';
import type { StockAndWasteBoard } from '../../stock-and-waste/board.js';
import { NOTHING, type Face } from '../faces.js';

const ALL_SUITS: Suits = 15;
/** More columns than any game has. */
const NO_PLACE = 100;

/** At `16 * cards + seats`, the columns that cards of one height need. Then the same for Kings. */
type Costs = [lower: Uint16Array, highest: Uint16Array];

/** The cards of one deck that can be rearranged, and the columns that they need when packed tightly. */
export class LooseCards {
  readonly #costs: Costs;
  /** By height, the cards that are at home or have a seat. */
  readonly #loose: Suits[];
  /** By height, the last pinned card of each column: a seat that needs no seat itself. */
  readonly #tops: Suits[];
  /** Negative until it has been counted. */
  #columns = -1;
  /** No card of this height can be at home. It is found along with `#columns`. */
  #aboveHome = 0;

  static none(board: StockAndWasteBoard): LooseCards {
    const unseated = new Uint16Array(256).map((_, at) => leftOver(board, at >> 4, at & 15));
    const cost = board.rules.emptyColumn === 'any' ? 1 : NO_PLACE;
    const nothing = (): Suits[] => Array(SUIT_SIZE + 1).fill(0);
    return new LooseCards([unseated.map((count) => count * cost), unseated], nothing(), nothing());
  }

  constructor(costs: Costs, loose: Suits[], tops: Suits[]) {
    this.#costs = costs;
    this.#loose = loose;
    this.#tops = tops;
  }

  get columns(): number {
    if (this.#columns < 0) {
      this.#columns = this.#count(NOTHING);
      let home = ALL_SUITS;
      for (this.#aboveHome = 0; (home &= this.#loose[this.#aboveHome]);) this.#aboveHome++;
    }
    return this.#columns;
  }

  copy(): LooseCards {
    return new LooseCards(this.#costs, this.#loose.slice(), this.#tops.slice());
  }

  toggleLoose(face: Face): void {
    this.#loose[face >> 2] ^= 1 << (face & 3);
    this.#columns = -1;
  }

  toggleTop(face: Face): void {
    this.#tops[face >> 2] ^= 1 << (face & 3);
    this.#columns = -1;
  }

  /** The columns needed to move one more card. One from the waste seats no other until it is down. */
  columnsToMove(face: Face): number {
    const { columns } = this;
    const loose = this.#loose;
    const tops = this.#tops;
    const height = face >> 2;
    const suit = 1 << (face & 3);
    if (height > this.#aboveHome) {
      const costs = this.#costs[Number(height === SUIT_SIZE - 1)];
      const at = 16 * loose[height] + (loose[height + 1] | tops[height + 1]);
      return columns + costs[at + 16 * suit] - costs[at];
    }
    const top = tops[height] & suit;
    loose[height] ^= suit;
    tops[height] ^= top;
    const needed = this.#count(top ? NOTHING : face);
    loose[height] ^= suit;
    tops[height] ^= top;
    return needed;
  }

  #count(arrival: Face): number {
    let height = 0;
    while (this.#loose[height] === ALL_SUITS) height++;
    return this.#countFrom(arrival, height, ALL_SUITS, 0, NO_PLACE);
  }

  /**
   * `home` are the suits that may go home at this height, and `below` the cards that need seats.
   * It stops counting at `limit`.
   */
  #countFrom(arrival: Face, height: number, home: Suits, below: Suits, limit: number): number {
    const costs = this.#costs[0];
    const loose = this.#loose;
    const tops = this.#tops;
    let columns = 0;
    for (; height < SUIT_SIZE && columns < limit; height++) {
      home &= loose[height];
      const out = loose[height] & ~home;
      const maySeat = height === arrival >> 2 ? ~(1 << (arrival & 3)) : ALL_SUITS;
      const at = 16 * below + ((out & maySeat) | tops[height]);
      // A card that could be at home may do more good as a seat.
      for (let suits = costs[at] && home & maySeat; suits; suits &= suits - 1) {
        const suit = suits & -suits;
        if (costs[at | suit] === costs[at]) continue;
        limit = columns + this.#countFrom(arrival, height, home ^ suit, below, limit - columns);
      }
      columns += costs[at];
      below = out;
    }
    return Math.min(limit, columns + this.#costs[1][16 * below]);
  }
}
