// Turns the steps of a plan into moves, with the tuned player's eye for a tidy table.

import type { Search } from '../../search.js';
import { NOTHING, type Face } from '../faces.js';
import { lookAhead } from '../look-ahead.js';
import type { Playout } from '../player.js';
import { Plays } from '../plays.js';
import { SeenGame } from '../seen-game.js';
import type { Style } from '../style.js';
import { follow } from '../tuned-player.js';

/** How much further than usual it looks, each time that it has found no way. */
const FURTHER = [0, 6, 12, 20];

/** Sends a low card home, if there is one. */
export function* playObvious(playout: Playout, style: Style): Search<boolean> {
  const game = new SeenGame(playout.end, style);
  yield;
  const { obvious } = new Plays(game, game.root);
  return !!obvious && !!follow(playout, obvious);
}

/** Rearranges the loose cards for as long as that makes the table better. */
export function* tidyUp(playout: Playout, style: Style): Search<void> {
  for (;;) {
    const [goal] = yield* lookAhead(new SeenGame(playout.end, style, NOTHING), style.reach);
    if (!goal.parent) return;
    follow(playout, goal);
    yield;
  }
}

/** Makes one card loose, and no other. False if it finds no way to. */
export function* bringOut(playout: Playout, face: Face, style: Style): Search<boolean> {
  const game = new SeenGame(playout.end, style, face);
  for (const further of FURTHER) {
    yield;
    const [goal] = yield* lookAhead(game, style.reach + further);
    if (!goal) continue;
    follow(playout, goal);
    return goal.bringsOut || (yield* bringOut(playout, face, style));
  }
  return false;
}
