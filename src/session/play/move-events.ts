import type { MoveCause, SessionEvent } from '../events.js';
import type { Game } from './game.js';

/** Tells of the move that has led to where the game stands. */
export function moveEvent(
  { moves, positions, moveCount, position }: Game,
  cause: MoveCause,
): SessionEvent {
  const [move, before] = [moves[moveCount - 1], positions[moveCount - 1]];
  return { type: 'move', move, before, after: position, moveCount, cause };
}

/** Tells of the move that has been taken back, to where the game stands. */
export function undoEvent({ moves, positions, moveCount, position }: Game): SessionEvent {
  const [move, after] = [moves[moveCount], positions[moveCount + 1]];
  return { type: 'undo', move, before: position, after, moveCount };
}
