import { settle, type Game } from './page.js';
import { part } from './parts.js';

/** Makes a passing reader into a player, by a click that does nothing else. */
export async function touchGame(game: Game) {
  part(game, 'status').click();
  await settle(game);
  return game;
}
