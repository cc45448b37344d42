// Once few cards are unseen, the solver knows little or nothing that the player does not.

import { dealsFaceUp } from '../../engine/deal.js';
import { afterMove } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { decide } from '../decide.js';
import type { Search, Solution } from '../search.js';
import { limitSteps } from '../steps.js';
import { playerFor } from './choose-player.js';
import { lineToNewCard, playUntil } from './player.js';
import { countUnseen, everyOrder } from './unseen.js';

const ENDGAME_STEPS = 4000;
const WHOLE_GAME_STEPS = 60_000;

function solve(position: Position): Search<Solution | undefined> {
  // Where every card is dealt face up, the solver has the whole game to play, and not just its end.
  return limitSteps(
    decide(position),
    dealsFaceUp(position.ruleset) ? WHOLE_GAME_STEPS : ENDGAME_STEPS,
  );
}

/** Whether a player who knew every card would find a win. It spares the solver where it can. */
export function* findsWin(position: Position): Search<boolean> {
  const { end } = yield* playUntil(position, playerFor(position.ruleset), -1);
  return isWon(end) || (yield* solve(position))?.verdict === 'winnable';
}

/** A win from a position with no unseen card, if one is found. */
export function* finishingLine(position: Position): Search<Move[]> {
  const player = playerFor(position.ruleset);
  const solution = yield* solve(position);
  if (solution?.verdict === 'unwinnable') return [];
  if (solution?.verdict !== 'winnable') {
    const { moves, end } = yield* playUntil(position, player, -1);
    return isWon(end) ? moves : [];
  }
  // The solver's lines from two neighbouring positions may each begin by moving to the other.
  // The player's own cannot, so the line opens with one that the solver finishes without undoing.
  const openings = player.openings ? yield* player.openings(position) : [];
  for (const { moves, end } of openings) {
    const rest = yield* limitSteps(decide(end), ENDGAME_STEPS);
    const takesBack = rest?.moves.some(({ from }) => from.startsWith('foundation'));
    if (rest?.verdict === 'winnable' && !takesBack) return [...moves, ...rest.moves];
  }
  return solution.moves;
}

/** The moves up to and including the first that shows a card. Some games are won before any does. */
function cutAtNewCard(position: Position, moves: Move[]): Move[] {
  const unseen = countUnseen(position);
  const last = moves.findIndex(
    (move) => countUnseen((position = afterMove(position, move))) < unseen,
  );
  return last < 0 ? moves : moves.slice(0, last + 1);
}

/** The orders in which no win is found after these moves. */
function* lostAfter(orders: Position[], moves: Move[]): Search<Position[]> {
  const lost: Position[] = [];
  for (const order of orders) {
    if (!moves.length || !(yield* findsWin(moves.reduce(afterMove, order)))) lost.push(order);
  }
  return lost;
}

/** The way to the next card that leaves a win in the most orders of the unseen cards. */
export function* lineWithFewUnseen(position: Position): Search<Move[]> {
  const orders = everyOrder(position);
  let best = yield* lineToNewCard(position, playerFor(position.ruleset));
  let lost = yield* lostAfter(orders, best);
  for (const order of orders) {
    const solution = lost.includes(order) ? yield* solve(order) : undefined;
    if (solution?.verdict !== 'winnable') continue;
    const moves = cutAtNewCard(order, solution.moves);
    const lostNow = yield* lostAfter(orders, moves);
    if (lostNow.length < lost.length || !best.length) [best, lost] = [moves, lostNow];
  }
  return best;
}
