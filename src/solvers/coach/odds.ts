import { isWon, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { coachWins } from './advice.js';
import { playerFor } from './choose-player.js';
import { findsWin } from './endgame.js';
import { playUntil } from './player.js';
import type { Odds } from './types.js';
import { countUnseen, everyOrder, reshuffled } from './unseen.js';

/** With no more unseen cards than this, every order of them is played. */
const MOST_WORKED_OUT = 4;
const SHUFFLES = 50;

/** Whether the quick player wins. The last unseen card can be named, so the solver then helps. */
function* quickPlayerWins(position: Position): Search<boolean> {
  const { end } = yield* playUntil(position, playerFor(position.ruleset), 1);
  return countUnseen(end) > 1 ? isWon(end) : yield* findsWin(end);
}

/** How often a player who does not peek wins, over the ways in which the unseen cards may lie. */
export function* findOdds(position: Position): Search<Odds> {
  const isExact = countUnseen(position) <= MOST_WORKED_OUT;
  const orders = isExact ? everyOrder(position) : [];
  const games = orders.length || SHUFFLES;
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const play = isExact
      ? coachWins(orders[game])
      : quickPlayerWins(reshuffled(position, `${game}`));
    if (yield* play) wins++;
  }
  return { wins, games, isExact };
}
