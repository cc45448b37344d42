import assert from 'node:assert/strict';
import { dailySeed, deal } from 'solitaire-game/engine';
import { solve } from 'solitaire-game/solver';

/** A record that wins a day's deal. */
export async function dailyWin(variant, day) {
  const seed = dailySeed(variant, day);
  const { verdict, moves } = await solve(deal(variant, seed), { timeLimitMs: Infinity });
  assert.equal(verdict, 'winnable');
  return { version: 1, variant, seed, moves, elapsedMs: 1000 };
}
