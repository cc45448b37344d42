import type { Search } from '../search.js';
import { commit, committedHeight, UNCOMMITTED, type Commitments } from './commitments.js';
import { heightAt, type Slot } from './slots.js';
import type { SuitRunsBoard } from './board.js';
import { Tally } from './tally.js';
import { Waste } from './waste.js';

/** A turn of the stock or a play from the waste. */
export interface PlanStep {
  /** The card played. Undefined for a turn. */
  card?: Slot;
  /** Whether the cards already out need every column. */
  tableIsFull: boolean;
  /** Whether the card can go nowhere but the higher foundation of its suit. */
  needsHigherFoundation?: boolean;
}

/** A `natural` plan never needs a card held back from a foundation, or taken off one. */
export type PlanKind = 'natural' | 'any';

/** Few enough to take well under a millisecond before the code has been optimised. */
const STATES_PER_YIELD = 16;

/**
 * Steps that bring every card out, last step first. With `any`, undefined proves that there are
 * none. The table is only read.
 */
export function* findPlan(board: SuitRunsBoard, kind: PlanKind): Search<PlanStep[] | undefined> {
  yield;
  const inWaste = board.waste.cards;
  const cards = [...inWaste, ...[...board.stock.cards].reverse()];
  const out = new Tally(board.columns.length);
  for (const pile of [...board.foundations, ...board.columns]) {
    for (const card of pile.cards) out.add(card);
  }
  const allOut = out.clone();
  const lastTurned: number[] = [];
  cards.forEach((card, time) => {
    allOut.add(card);
    lastTurned[card] = time;
  });
  yield;

  let states = 0;

  /** Whether the higher foundation of the card's suit can be waiting for this very card. */
  function canAwait(card: Slot, commitments: Commitments): boolean {
    const height = committedHeight(commitments, card);
    // A foundation that waits for a card whose twin is out has been kept low on purpose.
    return height ? height === heightAt(card) : kind === 'any' || !out.has(card);
  }

  /** Depth first. On a loss, `out` is left as it was found. */
  function* search(
    waste: Waste,
    time: number,
    commitments: Commitments,
  ): Search<PlanStep[] | undefined> {
    const { beneath, top: card } = waste;
    if (!beneath && time === cards.length) return [];
    if (waste.isLost(time, commitments)) return undefined;
    if (++states % STATES_PER_YIELD === 0) yield;

    const tableIsFull = !out.spare;
    let mustPlay = false;
    if (beneath && out.canTake(card)) {
      const needsHigherFoundation = out.needsHigherFoundation(card);
      if (!needsHigherFoundation || canAwait(card, commitments)) {
        mustPlay = out.gainsNothingByWaiting(card, lastTurned[card] >= time);
        const kept = needsHigherFoundation ? commit(commitments, card) : commitments;
        out.add(card);
        const plan = yield* search(beneath, time, out.spare ? UNCOMMITTED : kept);
        plan?.push({ card, tableIsFull, needsHigherFoundation });
        if (plan) return plan;
        out.remove(card);
      }
    }
    if (!mustPlay && waste.canWait(time)) {
      const plan = yield* search(waste.covered(time), time + 1, commitments);
      plan?.push({ tableIsFull });
      if (plan) return plan;
    }
    waste.markLost(time, commitments);
    return undefined;
  }

  let waste = new Waste(cards, allOut);
  for (const time of inWaste.keys()) {
    // Each card's deadline bounds those of the cards above it.
    waste.canWait(inWaste.length);
    waste = waste.covered(time);
    yield;
  }
  const onFoundations = board.foundations.flatMap((pile) => pile.cards);
  const commitments = out.spare ? UNCOMMITTED : onFoundations.reduce(commit, UNCOMMITTED);
  return yield* search(waste, inWaste.length, commitments);
}
