import { cardsOf } from '../../engine/cards.js';
import { stockMove } from '../../engine/moves.js';
import { countCards, type Position } from '../../engine/position.js';
import { hashOf, playsTo, type ClearingGame, type Judge, type State } from '../clearing/game.js';
import { moveFor } from '../clearing/line.js';
import type { Search } from '../search.js';
import { extend, type Player } from './player.js';
import { unseenIn } from './unseen.js';

/** How many states the player looks at for one choice, and how many a casual one does. */
const CAPACITY = 300;
const CASUAL_CAPACITY = 12;
const STATES_PER_STEP = 32;
/** Spreads the small numbers that are whims over a whole word, and keeps them odd. */
const WHIM_SPREAD = 0x2545f491;

/** The start, and then the states that plays of seen cards reach without turning the stock. */
function* statesInSight(position: Position, game: ClearingGame, capacity: number): Search<State[]> {
  const seen = new Set(
    position.piles.flatMap((pile) => cardsOf(pile.pieces.slice(unseenIn(position, pile)))),
  );
  const states = [game.start];
  const met = new Set<string>();
  for (const [index, state] of states.entries()) {
    if (states.length >= capacity) break;
    if (index % STATES_PER_STEP === 0) yield;
    for (const next of game.next(state)) {
      if (next.time > state.time || !next.play!.every((card) => seen.has(card))) continue;
      if (met.size < met.add(`${next.low} ${next.high}`).size) states.push(next);
    }
  }
  return states;
}

/**
 * For Golf, TriPeaks and Pyramid. It plays towards the cheapest state in sight, and turns the stock
 * if that is the present one. `whim` is the most by which a casual player misjudges a state.
 */
export function clearingPlayer(judge: Judge, whim = 0): Player {
  function* bestPlay(position: Position, mayTurn: boolean): Search<State | undefined> {
    const [game, costOf] = judge(position);
    const states = yield* statesInSight(position, game, whim ? CASUAL_CAPACITY : CAPACITY);
    const choices = states.slice(mayTurn ? 0 : 1);
    if (choices.length < 2) return choices[0];
    const costs = choices.map((state) =>
      game.isWon(state)
        ? -Infinity
        : costOf(state) + (whim && (hashOf(state, Math.imul(whim, WHIM_SPREAD) | 1) >>> 0) % whim),
    );
    return choices[costs.indexOf(Math.min(...costs))];
  }

  return {
    *playOn(playout) {
      const position = playout.end;
      const turn = stockMove(position);
      const safe = position.ruleset.safeMove(position);
      const goal = safe ? undefined : yield* bestPlay(position, !!turn);
      const move = safe ?? (goal?.play && moveFor(position, playsTo(goal)[0])) ?? turn;
      if (move) extend(playout, move);
      return !!move;
    },
    workLeft: (position) => countCards(position, 'tableau'),
  };
}
