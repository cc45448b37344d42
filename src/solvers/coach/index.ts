// A player that never looks at a hidden card, and what can be learnt by watching it.

import type { Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import { fairLine, winsBlind } from './advice.js';
import { reasonFor } from './reason.js';
import type { Reason } from './types.js';
import { countUnseen, reshuffled } from './unseen.js';

export { rateDeal, seedOfTier } from './rating.js';

const SHUFFLES = 50;

/** The moves up to the next that shows an unseen card, or to the win. Empty when nothing helps. */
export function* fairAdvice(position: Position): Search<{ moves: Move[]; reason: Reason }> {
  const moves = yield* fairLine(position);
  return { moves, reason: reasonFor(position, moves) };
}

/** From 0 to 1, how often the fair player wins over shuffles of the unseen cards. */
export function* winChance(position: Position): Search<number> {
  const shuffles = countUnseen(position) > 1 ? SHUFFLES : 1;
  let wins = 0;
  for (let shuffle = 0; shuffle < shuffles; shuffle++) {
    if (yield* winsBlind(reshuffled(position, String(shuffle)))) wins++;
  }
  return wins / shuffles;
}
