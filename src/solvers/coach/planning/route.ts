// Turns the steps of a plan into moves, with the tuned player's eye for a tidy table.

import { afterMove, usesStock, whyIllegal } from '../../../engine/moves.js';
import type { Position } from '../../../engine/position.js';
import type { Move } from '../../../engine/ruleset.js';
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

/** Steps are routed one at a time, so one may put a card where the next takes it straight off again. */
export function withoutDetours(position: Position, [first, second, ...rest]: Move[]): Move[] {
  if (!second) return first ? [first] : [];
  const direct = { ...first, to: second.to };
  const carriesOn = second.from === first.to && second.count === first.count;
  if (carriesOn && !usesStock(first) && !usesStock(second)) {
    if (direct.to === direct.from) return withoutDetours(position, rest);
    if (!whyIllegal(position, direct)) return withoutDetours(position, [direct, ...rest]);
  }
  return [first, ...withoutDetours(afterMove(position, first), [second, ...rest])];
}
