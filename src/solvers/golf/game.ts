import { cardsOf, SUIT_SIZE, type Card, valueOf } from '../../engine/cards.js';
import { topCard } from '../../engine/piles.js';
import { pileOf, pilesOf, type Position } from '../../engine/position.js';
import type { ClearingGame, State } from '../clearing/game.js';
import { isGame } from '../more-families.js';

/** A column of Golf, or a place of TriPeaks. */
export interface Stack {
  cards: Card[];
  values: number[];
  hidden: number;
  /** Where its height lies in a state's `low`. */
  shift: number;
  /** The bits of the stacks that cover it. */
  coveredBy: number;
}

/**
 * Golf or TriPeaks. A state's `low` has the height of each stack, its `high` is the value on top of
 * the waste, and its time is the number of cards turned.
 */
export class GolfGame implements ClearingGame {
  readonly start: State;
  readonly stacks: Stack[];
  /** The top of the waste, and then the stock in the order in which it is turned. */
  readonly #talon: Card[];
  readonly #talonValues: number[];
  readonly #wraps: boolean;
  readonly #heightMask: number;
  readonly #onTable = new Int8Array(SUIT_SIZE + 2);
  readonly #supply = new Int8Array(SUIT_SIZE + 2);

  constructor(position: Position) {
    this.#wraps = isGame(position.ruleset, 'tripeaks');
    const width = this.#wraps ? 1 : 3;
    this.#heightMask = (1 << width) - 1;
    this.stacks = pilesOf(position, 'tableau').map(({ pieces, hidden, index, role }) => ({
      cards: cardsOf(pieces),
      values: cardsOf(pieces).map(valueOf),
      hidden,
      shift: index * width,
      coveredBy: (role.coveredBy ?? []).reduce(
        (bits, id) => bits | (1 << pileOf(position, id).index),
        0,
      ),
    }));
    const stock = cardsOf(pileOf(position, 'stock').pieces).reverse();
    this.#talon = [topCard(pileOf(position, 'waste'))!, ...stock];
    this.#talonValues = this.#talon.map(valueOf);
    const low = this.stacks.reduce((bits, { cards, shift }) => bits | (cards.length << shift), 0);
    this.start = { low, high: this.#talonValues[0], time: 0 };
  }

  heightOf({ low }: State, { shift }: Stack): number {
    return (low >> shift) & this.#heightMask;
  }

  isWon({ low }: State): boolean {
    return !low;
  }

  next(state: State): State[] {
    const states: State[] = [];
    for (const stack of this.stacks) {
      const height = this.heightOf(state, stack);
      if (!height || state.low & stack.coveredBy) continue;
      const value = stack.values[height - 1];
      let { time, high: top } = state;
      while (top && !this.areNeighbours(value, top)) top = this.#talonValues[++time];
      if (!top) continue;
      const onto = (time === state.time && state.play?.[0]) || this.#talon[time];
      const low = state.low - (1 << stack.shift);
      states.push({ low, high: value, time, parent: state, play: [stack.cards[height - 1], onto] });
    }
    return states.sort((a, b) => a.time - b.time);
  }

  /**
   * For each value, the cards on the table, and those that one could yet be put on. The second list
   * has a value beyond each end, for the neighbour round the corner. The next call reuses both.
   */
  count(state: State): [onTable: Int8Array, supply: Int8Array] {
    const onTable = this.#onTable.fill(0);
    for (const stack of this.stacks) {
      for (let height = this.heightOf(state, stack); height--;) onTable[stack.values[height]]++;
    }
    const supply = this.#supply;
    supply.set(onTable);
    supply[state.high]++;
    for (let time = state.time + 1; time < this.#talon.length; time++) {
      supply[this.#talonValues[time]]++;
    }
    if (this.#wraps) [supply[0], supply[SUIT_SIZE + 1]] = [supply[SUIT_SIZE], supply[1]];
    return [onTable, supply];
  }

  /** Each card needs a neighbour of its own to go on. A lower one is of no use to any later value. */
  isHopeless(state: State): boolean {
    const [onTable, supply] = this.count(state);
    for (let value = 1; value <= SUIT_SIZE; value++) {
      supply[value + 1] -= Math.max(0, onTable[value] - supply[value - 1]);
      if (supply[value + 1] < 0) return true;
    }
    return false;
  }

  areNeighbours(a: number, b: number): boolean {
    const apart = Math.abs(a - b);
    return apart === 1 || (this.#wraps && apart === SUIT_SIZE - 1);
  }
}
