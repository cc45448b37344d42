// Looks a few plays ahead. docs/internals/coach-methods.md says why following it cannot loop.

import type { Search } from '../search.js';
import type { SeenGame, SeenPosition } from './seen-game.js';
import { NOTHING, UNSEEN } from './faces.js';
import { Plays } from './plays.js';

/** Outweighs every cost of a position. */
const OBSTACLE = 1e6;
const POSITIONS_PER_STEP = 16;

export function showsCard({ piles, parent, from, to }: SeenPosition): boolean {
  return !!parent && (piles[from].face === UNSEEN || piles[to].face === UNSEEN);
}

/** What keeps the player from stopping at a position, and turning to the stock. */
function obstaclesAt(game: SeenGame, { piles, chores, bringsOut }: SeenPosition): number {
  if (game.aim !== undefined) return bringsOut || game.aim === NOTHING ? 0 : Infinity;
  if (chores < game.root.chores) return 0;
  if (!game.hasUnseenStock) return Infinity;
  return game.mustFill ? piles.filter(({ kind, size }) => kind === 'tableau' && !size).length : 0;
}

/** Promising plays are short, so the search follows them far, and others only a little way. */
function lengthOf({ style }: SeenGame, play: SeenPosition, rank: number): number {
  const binaryDigits = 32 - Math.clz32(rank);
  return (play.chores < play.parent!.chores ? 1 : 2) + binaryDigits * style.detour;
}

/** The best few positions to play towards, best first. The root stands for turning the stock. */
export function* lookAhead(game: SeenGame, reach: number, wanted = 1): Search<SeenPosition[]> {
  // Never 0, so that a goal looks better with every play towards it.
  const lengthCost = Math.max(game.style.haste, 1) / 4;
  const best: [value: number, seen: SeenPosition][] = [];
  const consider = (seen: SeenPosition, distance: number): void => {
    const value = seen.cost + distance * lengthCost + obstaclesAt(game, seen) * OBSTACLE;
    if (value >= (best[wanted - 1]?.[0] ?? Infinity)) return;
    if (best.some(([known, { hash }]) => hash === seen.hash && known <= value)) return;
    best.push([value, seen]);
    best.sort((a, b) => a[0] - b[0]).splice(wanted);
  };

  consider(game.root, 0);
  const waiting = [[game.root]];
  const met = new Set<number>();
  for (let distance = 0; distance < waiting.length; distance++) {
    for (const seen of waiting[distance] ?? []) {
      if (met.has(seen.hash)) continue;
      if (met.add(seen.hash).size % POSITIONS_PER_STEP === 0) yield;
      const { obvious, results } = new Plays(game, seen);
      if (obvious && seen === game.root) return [obvious];
      const plays = obvious ? [obvious] : results;
      for (let rank = 0; rank < plays.length; rank++) {
        const next = plays[rank];
        const further = obvious ? distance : distance + lengthOf(game, next, rank);
        consider(next, further);
        const isEnd = game.aim === undefined ? showsCard(next) : next.bringsOut;
        if (further <= reach && !isEnd) (waiting[further] ??= []).push(next);
      }
    }
  }
  return best.map(([, seen]) => seen);
}
