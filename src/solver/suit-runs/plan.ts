import { pilesOf, stockOf, wasteOf, type Pile, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { allows, commit, UNCOMMITTED, type Commitments } from './commitments.js';
import { slotOf, Tally, type Slot } from './tally.js';
import { Waste } from './waste.js';

/** A turn of the stock or a play from the waste. */
export interface Step {
  /** The card played. Undefined for a turn. */
  card?: Slot;
  /** Whether the cards already out need every column. */
  tableIsFull: boolean;
  /** Whether the card can go nowhere but the higher foundation of its suit. */
  needsHigherFoundation?: boolean;
}

/** Few enough to take well under a millisecond before the code has been optimised. */
const STATES_PER_YIELD = 16;

/** Steps that bring every card out, last step first. Undefined proves that there are none. */
export function* findPlan(position: Position): Search<Step[] | undefined> {
  const { baseRank, columns } = position.variant;
  const slotsIn = ({ pieces }: Pile): Slot[] => pieces.map(({ card }) => slotOf(card, baseRank));
  const onFoundations = pilesOf(position, 'foundation').flatMap(slotsIn);
  const inColumns = pilesOf(position, 'tableau').flatMap(slotsIn);
  const inWaste = slotsIn(wasteOf(position));
  const cards = [...inWaste, ...slotsIn(stockOf(position)).reverse()];
  yield;

  const out = new Tally(columns.length);
  for (const card of [...onFoundations, ...inColumns]) out.add(card);
  const allOut = out.clone();
  const lastTurned: number[] = [];
  cards.forEach((card, time) => {
    allOut.add(card);
    lastTurned[card] = time;
  });
  yield;

  let states = 0;

  /** Depth first. On a loss, `out` is left as it was found. */
  function* search(
    waste: Waste,
    time: number,
    commitments: Commitments,
  ): Search<Step[] | undefined> {
    const { beneath, top: card } = waste;
    if (!beneath && time === cards.length) return [];
    if (waste.isLost(time, commitments)) return undefined;
    if (++states % STATES_PER_YIELD === 0) yield;

    const tableIsFull = !out.spare;
    let mustPlay = false;
    if (beneath && out.canTake(card)) {
      const needsHigherFoundation = out.needsHigherFoundation(card);
      if (!needsHigherFoundation || allows(commitments, card)) {
        mustPlay = out.isSafe(card, lastTurned[card] >= time);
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
  const commitments = out.spare ? UNCOMMITTED : onFoundations.reduce(commit, UNCOMMITTED);
  return yield* search(waste, inWaste.length, commitments);
}
