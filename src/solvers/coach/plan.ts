// Looks a few plays ahead. docs/coach.md says why following the result cannot go in a circle.

import type { Search } from '../search.js';
import type { Board, View } from './board.js';
import { UNSEEN } from './faces.js';
import { Plays } from './plays.js';

/** Outweighs every cost of a position. */
const OBSTACLE = 1e6;
const VIEWS_PER_STEP = 16;

export function showsCard({ stacks, parent, from, to }: View): boolean {
  return !!parent && (stacks[from].face === UNSEEN || stacks[to].face === UNSEEN);
}

/** What keeps the player from stopping at a view, and turning to the stock. */
function obstaclesAt(board: Board, { stacks, chores }: View): number {
  if (chores < board.root.chores) return 0;
  if (!board.hasUnseenStock) return Infinity;
  return board.mustFill ? stacks.filter(({ kind, size }) => kind === 'tableau' && !size).length : 0;
}

/** Promising plays are short, so the search follows them far, and others only a little way. */
function lengthOf({ style }: Board, play: View, rank: number): number {
  const binaryDigits = 32 - Math.clz32(rank);
  return (play.chores < play.parent!.chores ? 1 : 2) + binaryDigits * style.detour;
}

/** The best few views to play towards, best first. The root stands for turning the stock. */
export function* plan(board: Board, reach: number, wanted = 1): Search<View[]> {
  // Never 0, so that a goal looks better with every play towards it.
  const lengthCost = Math.max(board.style.haste, 1) / 4;
  const best: [value: number, view: View][] = [];
  const consider = (view: View, distance: number): void => {
    const value = view.cost + distance * lengthCost + obstaclesAt(board, view) * OBSTACLE;
    if (value >= (best[wanted - 1]?.[0] ?? Infinity)) return;
    if (best.some(([known, { hash }]) => hash === view.hash && known <= value)) return;
    best.push([value, view]);
    best.sort((a, b) => a[0] - b[0]).splice(wanted);
  };

  consider(board.root, 0);
  const waiting = [[board.root]];
  const met = new Set<number>();
  for (let distance = 0; distance < waiting.length; distance++) {
    for (const view of waiting[distance] ?? []) {
      if (met.has(view.hash)) continue;
      if (met.add(view.hash).size % VIEWS_PER_STEP === 0) yield;
      const { safe, views } = new Plays(board, view);
      if (safe && view === board.root) return [safe];
      const plays = safe ? [safe] : views;
      for (let rank = 0; rank < plays.length; rank++) {
        const next = plays[rank];
        const further = safe ? distance : distance + lengthOf(board, next, rank);
        consider(next, further);
        if (further <= reach && !showsCard(next)) (waiting[further] ??= []).push(next);
      }
    }
  }
  return best.map(([, view]) => view);
}
