import type { Judge, State } from '../clearing/game.js';
import { isGone, PyramidGame, VALUES } from './game.js';

const COST = {
  card: 20,
  covered: 10,
  /** Each value, divided by the number of ways in which its cards can be given partners. */
  scarce: 30,
  /** Each value for which there is no way. */
  hopeless: 200,
};

function costOf(game: PyramidGame, state: State): number {
  let cost = 0;
  for (const [card, blockers] of game.blockers.entries()) {
    if (!isGone(state, card)) cost += COST.card + (blockers & ~state.low ? COST.covered : 0);
  }
  for (const value of VALUES) {
    if (!game.isInPyramid(state, value)) continue;
    const pairings = game.countPairings(state, value);
    cost += pairings ? COST.scarce / pairings : COST.hopeless;
  }
  return cost;
}

export const judgePyramid: Judge = (position) => {
  const game = new PyramidGame(position);
  return [game, (state) => costOf(game, state)];
};
