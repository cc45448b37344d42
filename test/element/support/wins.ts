import { fromLayout, type Move } from '../../../src/engine.js';
import { solve } from '../../../src/solver.js';
import { settle, type Game } from './page.js';

const lines = new Map<string, readonly Move[]>();

/** Plays the game on the table to a win. */
export async function win(game: Game) {
  const key = JSON.stringify(game.layout);
  if (!lines.has(key)) {
    lines.set(key, (await solve(fromLayout(game.layout), { timeLimitMs: 40_000 })).moves);
  }
  for (const move of lines.get(key)!) game.move(move);
  if (game.state.status !== 'won') throw new Error(`${game.state.seed} was not won.`);
  await settle(game);
  return game;
}
