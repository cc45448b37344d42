import type { Judge, State } from '../clearing/game.js';
import { GolfGame } from './game.js';
import { isGame } from '../more-families.js';

const COST = {
  /** Each card under each card of a column. */
  depth: 10,
  covered: 50,
  /** Each seen card, divided by one more than the number of cards that it could yet go on. */
  scarce: 250,
  /** Each different value that is free, since the next card of the stock may take it. */
  choice: -20,
};
/** A card of Golf is often worth keeping, as the only way to a King or an Ace. */
const CARD_COST = { golf: -25, tripeaks: 10 };

function costOf(game: GolfGame, state: State, cardCost: number): number {
  const [, supply] = game.count(state);
  const free = new Set<number>();
  let cost = 0;
  for (const stack of game.stacks) {
    const height = game.heightOf(state, stack);
    if (!height) continue;
    cost += height * (cardCost + COST.depth * (height - 1));
    if (state.low & stack.coveredBy) cost += COST.covered;
    else if (!stack.hidden) free.add(stack.values[height - 1]);
    for (const value of stack.values.slice(stack.hidden, height)) {
      // A state is judged as the end of a run, so the top of the waste is of no more use.
      const spent = Number(game.areNeighbours(value, state.high));
      cost += COST.scarce / (1 + supply[value - 1] + supply[value + 1] - spent);
    }
  }
  return cost + COST.choice * free.size;
}

export const judgeGolf: Judge = (position) => {
  const game = new GolfGame(position);
  const cardCost = isGame(position.ruleset, 'golf') ? CARD_COST.golf : CARD_COST.tripeaks;
  return [game, (state) => costOf(game, state, cardCost)];
};
