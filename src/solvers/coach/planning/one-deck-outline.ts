import { SUIT_SIZE } from '../../../engine/cards.js';
import { redealsLeft } from '../../../engine/moves.js';
import type { Pile } from '../../../engine/piles.js';
import { hasUnseenStock, pilesOf, type Position } from '../../../engine/position.js';
import type { Rules } from '../../../games/rules.js';
import { rulesOf } from '../../../games/stock-and-waste/ruleset.js';
import { StockAndWasteBoard } from '../../stock-and-waste/board.js';
import { faceOf, NOTHING, type Face } from '../faces.js';
import { unseenCards, unseenIn } from '../unseen.js';
import { LooseCards } from './loose-cards.js';
import { TURN, type Outline, type Step } from './outline.js';

/** A face or, from `NOTHING` up, a place among the unseen cards. */
type Slot = number;

/** A step below this is a column's number. The others are places in the talon. */
const FIRST_IN_TALON = 16;
/** For the habit, a column that stays free is worth uncovering this many more cards. */
const COLUMN_WORTH = 4;

/** What no step changes. */
interface Setting {
  rules: Rules;
  /** The pinned cards of each column, from the bottom. */
  columns: Slot[][];
}

/** What the steps change. */
interface State {
  cards: LooseCards;
  /** How many pinned cards each column still has. */
  depths: number[];
  freeColumns: number;
  /** The waste from the bottom, and then the stock. */
  talon: Slot[];
  wasteSize: number;
  redeals: number;
  knowsStock: boolean;
}

function copyOf(state: State): State {
  return {
    cards: state.cards.copy(),
    depths: state.depths.slice(),
    freeColumns: state.freeColumns,
    talon: state.talon.slice(),
    wasteSize: state.wasteSize,
    redeals: state.redeals,
    knowsStock: state.knowsStock,
  };
}

/** For a game of one deck whose runs move. It is the solver's relaxed game, with unseen cards. */
class OneDeckOutline implements Outline {
  readonly mostPlayouts = 900;
  readonly unseen: readonly Face[];
  readonly #setting: Setting;
  #state: State;

  constructor(unseen: readonly Face[], setting: Setting, state: State) {
    this.unseen = unseen;
    this.#setting = setting;
    this.#state = state;
  }

  /** Where any card may start a column, nearly every plan wins, and longer races gain nothing. */
  get worthwhile(): number {
    return this.#setting.rules.emptyColumn === 'any' ? 0.025 : 0.004;
  }

  get isWon(): boolean {
    const { talon, depths, freeColumns } = this.#state;
    return !talon.length && freeColumns === depths.length;
  }

  get key(): string {
    const { depths, talon, wasteSize, redeals } = this.#state;
    return [...depths, wasteSize, redeals, ...talon].join();
  }

  dealt(unseen: readonly Face[]): Outline {
    return new OneDeckOutline(unseen, this.#setting, copyOf(this.#state));
  }

  steps(): Step[] {
    const { depths, talon, knowsStock } = this.#state;
    const all = [...talon.map((_, place) => FIRST_IN_TALON + place), ...depths.keys()].reverse();
    return [...all.filter((step) => this.#canTake(step)), ...(knowsStock ? [] : [TURN])];
  }

  /** It digs in a column if it can. A known stock is then searched for a card that lets it. */
  habit(): Step | undefined {
    const state = this.#state;
    const column = this.#bestColumn();
    if (column !== undefined) return column;
    if (!state.knowsStock) {
      const top = FIRST_IN_TALON + state.wasteSize - 1;
      return state.wasteSize && this.#canTake(top) && !this.#takesColumn(top) ? top : TURN;
    }
    let last: Step | undefined;
    // The last card goes first, since that leaves the earlier turns as they are.
    for (let step = FIRST_IN_TALON + state.talon.length - 1; step >= FIRST_IN_TALON; step--) {
      if (!this.#canTake(step)) continue;
      last ??= step;
      state.cards.toggleLoose(this.faceOf(step));
      const opensColumn = this.#bestColumn() !== undefined;
      state.cards.toggleLoose(this.faceOf(step));
      if (opensColumn) return step;
    }
    return last;
  }

  take(step: Step): boolean {
    const state = this.#state;
    const { talon } = state;
    if (step === TURN) {
      state.wasteSize = Math.min(state.wasteSize + this.#setting.rules.turn, talon.length);
      state.knowsStock = state.wasteSize === talon.length || state.redeals === Infinity;
      return true;
    }
    if (step < FIRST_IN_TALON) return this.#unpin(step);
    const place = step - FIRST_IN_TALON;
    state.cards.toggleLoose(this.faceOf(step));
    if (!this.#turnsUp(place, state.wasteSize)) state.redeals--;
    talon.splice(place, 1);
    state.wasteSize = place;
    return false;
  }

  faceOf(step: Step): Face {
    const { depths, talon } = this.#state;
    const slot =
      step < FIRST_IN_TALON
        ? this.#setting.columns[step][depths[step] - 1]
        : talon[step - FIRST_IN_TALON];
    return slot < NOTHING ? slot : this.unseen[slot - NOTHING];
  }

  #unpin(column: number): boolean {
    const state = this.#state;
    state.cards.toggleLoose(this.faceOf(column));
    state.cards.toggleTop(this.faceOf(column));
    if (!--state.depths[column]) {
      state.freeColumns++;
      return false;
    }
    const shown = this.faceOf(column);
    const mayFill = this.#setting.rules.emptyColumn === 'any' || shown >> 2 === SUIT_SIZE - 1;
    state.cards.toggleTop(shown);
    if (state.depths[column] === 1 && mayFill) this.#unpin(column);
    return true;
  }

  #turnsUp(place: number, wasteSize: number): boolean {
    const distance = place + 1 - wasteSize;
    const isLast = place + 1 === this.#state.talon.length;
    return distance >= 0 && (distance % this.#setting.rules.turn === 0 || isLast);
  }

  #isInReach(step: Step): boolean {
    const { depths, wasteSize, redeals, knowsStock } = this.#state;
    if (step < FIRST_IN_TALON) return depths[step] > 0;
    const place = step - FIRST_IN_TALON;
    if (!knowsStock) return place + 1 === wasteSize;
    return this.#turnsUp(place, wasteSize) || (redeals > 0 && this.#turnsUp(place, 0));
  }

  #canTake(step: Step): boolean {
    const { cards, freeColumns } = this.#state;
    return this.#isInReach(step) && cards.columnsToMove(this.faceOf(step)) <= freeColumns;
  }

  /** Whether the card would use up a column that any other card could have had. */
  #takesColumn(step: Step): boolean {
    const { cards } = this.#state;
    const { columns } = cards;
    cards.toggleLoose(this.faceOf(step));
    const takesMore = cards.columns > columns;
    cards.toggleLoose(this.faceOf(step));
    return takesMore && this.#setting.rules.emptyColumn === 'any';
  }

  #bestColumn(): Step | undefined {
    const { cards, depths, freeColumns } = this.#state;
    const worth = this.#setting.rules.emptyColumn === 'any' ? COLUMN_WORTH : 0;
    let best: Step | undefined;
    let most = -Infinity;
    for (let column = 0; column < depths.length; column++) {
      if (!depths[column]) continue;
      const columns = cards.columnsToMove(this.faceOf(column));
      const appeal = depths[column] - worth * columns;
      if (columns > freeColumns || appeal <= most) continue;
      best = column;
      most = appeal;
    }
    return best;
  }
}

/** Only for a position in which the face-up cards of each column are one run. */
export function oneDeckOutline(position: Position): Outline {
  const { ruleset } = position;
  let unseenSoFar = 0;
  const slotsOf = (pile: Pile): Slot[] =>
    pile.pieces.map(({ card }, index) =>
      index < unseenIn(position, pile) ? NOTHING + unseenSoFar++ : faceOf(card, ruleset),
    );
  const [stock, waste] = position.piles.slice(0, 2).map(slotsOf);
  const cards = LooseCards.none(new StockAndWasteBoard(position));
  for (const face of pilesOf(position, 'foundation').flatMap(slotsOf)) cards.toggleLoose(face);
  const columns = pilesOf(position, 'tableau').map((pile) => {
    const slots = slotsOf(pile);
    const hasPinned =
      pile.hidden ||
      (slots.length && !ruleset.accepts({ ...pile, pieces: [] }, pile.pieces[0].card));
    for (const face of slots.splice(hasPinned ? pile.hidden + 1 : 0)) cards.toggleLoose(face);
    if (hasPinned) cards.toggleTop(slots.at(-1)!);
    return slots;
  });
  return new OneDeckOutline(
    unseenCards(position).map((card) => faceOf(card, ruleset)),
    { rules: rulesOf(position), columns },
    {
      cards,
      depths: columns.map(({ length }) => length),
      freeColumns: columns.filter(({ length }) => !length).length,
      talon: [...waste, ...stock.reverse()],
      wasteSize: waste.length,
      redeals: redealsLeft(position),
      knowsStock: !hasUnseenStock(position),
    },
  );
}
