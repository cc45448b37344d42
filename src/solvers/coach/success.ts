import { isWon, type Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { SeenGame } from './seen-game.js';
import { playUntil } from './player.js';
import type { Style } from './style.js';

/**
 * How a game goes for a player of this style, without the solver: 1 for a win, and up to a half for
 * the share of the chores that it gets done. That tells deals apart even where wins are rare.
 */
export function* successOf(position: Position, style: Style): Search<number> {
  const { end } = yield* playUntil(position, style, -1);
  const choresAt = (at: Position): number => {
    const { root, hasUnseenStock } = new SeenGame(at, style);
    return root.chores + (hasUnseenStock ? 2 * at.piles[0].pieces.length : 0);
  };
  return isWon(end) ? 1 : (1 - choresAt(end) / choresAt(position)) / 2;
}
