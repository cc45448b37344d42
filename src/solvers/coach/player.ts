import { afterMove } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import { countUnseen } from './unseen.js';

/** Moves, and the position after them. */
export interface Playout {
  moves: Move[];
  end: Position;
}

/** A way to choose moves that no unseen card can sway. */
export interface Player {
  /** Adds its next few moves, of which only the last may show a card. False if nothing helps. */
  playOn(playout: Playout): Search<boolean>;
  /** Its best few ways to go on, best first. Only a player that cannot go in a circle has them. */
  openings?(position: Position): Search<Playout[]>;
  /** How much is still to do. It is above 0 in any game that is not won. */
  workLeft(position: Position): number;
}

export function extend(playout: Playout, move: Move): void {
  playout.moves.push(move);
  playout.end = afterMove(playout.end, move);
}

/** Plays until at most `unseen` cards are still unseen, the game is won, or nothing helps. */
export function* playUntil(position: Position, player: Player, unseen: number): Search<Playout> {
  const playout: Playout = { moves: [], end: position };
  while (countUnseen(playout.end) > unseen && !isWon(playout.end)) {
    if (!(yield* player.playOn(playout))) break;
  }
  return playout;
}

/** The player's moves up to the next that shows an unseen card. Empty if it gets no such card. */
export function* lineToNewCard(position: Position, player: Player): Search<Move[]> {
  const unseen = countUnseen(position);
  const { moves, end } = yield* playUntil(position, player, unseen - 1);
  return countUnseen(end) < unseen || isWon(end) ? moves : [];
}

/**
 * How a game goes for a player without the solver: 1 for a win, and up to a half for the share of
 * the work that it gets done. That tells deals apart even where wins are rare.
 */
export function* successOf(position: Position, player: Player): Search<number> {
  const { end } = yield* playUntil(position, player, -1);
  return isWon(end) ? 1 : (1 - player.workLeft(end) / player.workLeft(position)) / 2;
}
