import { accepts, stockMove } from '../../engine/moves.js';
import { pilesOf, wasteOf, type Move, type Pile, type Position } from '../../engine/position.js';
import { heightAt, slotOf, suitAt, type Slot } from './tally.js';

/** A step of the plan, with what later steps need of the foundations. */
export interface Goal {
  /** The waste card to play. Undefined to turn the stock. */
  card?: Slot;
  /** By suit, the height from which a card sent to a foundation would have to come back. */
  ceilings: number[];
  /** Cards that the higher foundation of their suit must be ready for before this step. */
  awaited: Slot[];
}

/** The goal's own move, or one that should come before it. */
export function nextMove(position: Position, { card, ceilings, awaited }: Goal): Move {
  const rules = position.variant;
  const waste = wasteOf(position);
  // Longest first: long runs go up before short ones, and an empty column is the last resort.
  const longestFirst = (a: Pile, b: Pile): number => b.pieces.length - a.pieces.length;
  const foundations = pilesOf(position, 'foundation').sort(longestFirst);
  const columns = pilesOf(position, 'tableau').sort(longestFirst);
  const runs = columns.filter((column) => column.pieces.length);

  const topOf = (pile: Pile): Slot => slotOf(pile.pieces.at(-1)!.card, rules.baseRank);
  const isHeldBack = (pile: Pile): boolean =>
    heightAt(topOf(pile)) >= ceilings[suitAt(topOf(pile))];

  function moveTo(targets: Pile[], from: Pile, count = 1): Move | undefined {
    const lowest = from.pieces.at(-count)!.card;
    const to = targets.find((pile) => accepts(rules, pile, lowest));
    return to && { from: from.id, to: to.id, count };
  }

  const sendUp = (sources: Pile[]): Move | undefined =>
    firstOf(sources, (pile) => moveTo(foundations, pile));
  const joinRuns = (): Move | undefined =>
    firstOf(runs, (run) => moveTo(runs, run, run.pieces.length));
  const makeRoom = (): Move | undefined => joinRuns() ?? sendUp(runs);

  /** A move that brings the higher foundation nearer to taking this card, unless it already can. */
  function prepareFor(wanted: Slot): Move | undefined {
    const foundation = foundations.find(
      (pile) => pile.pieces.length && suitAt(topOf(pile)) === suitAt(wanted),
    );
    if (!foundation) return undefined;
    const next = topOf(foundation) + 1;
    if (next > wanted) return moveTo(columns, foundation) ?? makeRoom();
    if (next === wanted) return undefined;
    // The next card is buried, or it would have gone up: lift the cards that cover it.
    return firstOf(runs, (run) => {
      const covering = next - topOf(run);
      if (covering < 1 || covering >= run.pieces.length) return undefined;
      return moveTo(columns, run, covering) ?? makeRoom();
    });
  }

  function takeStep(): Move | undefined {
    if (!card) return stockMove(position);
    // The played card's suit goes last, because preparing it may use up the spare column.
    const isOwnSuit = (other: Slot): number => Number(suitAt(other) === suitAt(card));
    const inOrder = [...awaited].sort((a, b) => isOwnSuit(a) - isOwnSuit(b));
    return (
      firstOf(inOrder, prepareFor) ??
      (isHeldBack(waste) ? undefined : sendUp([waste])) ??
      moveTo(columns, waste) ??
      joinRuns() ??
      sendUp([waste, ...runs])
    );
  }

  return (sendUp(runs.filter((run) => !isHeldBack(run))) ?? takeStep())!;
}

function firstOf<Item>(items: Item[], moveFor: (item: Item) => Move | undefined): Move | undefined {
  for (const item of items) {
    const move = moveFor(item);
    if (move) return move;
  }
  return undefined;
}
