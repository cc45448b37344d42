import type { Move } from '../../engine/ruleset.js';
import type { Search } from '../search.js';
import type { PackedPiles, Play } from './piles.js';
import { tidy } from './tidy.js';
import { Tree, type Guide } from './tree.js';

/** A board on which each play is one move of the engine. */
type OneMoveBoard = PackedPiles & { moveOf(play: Play): Move };

/** How many positions a search may hold, and what steers it. */
export type Round = [capacity: number, guide: Guide];

/** Searches afresh in each round, until one has a verdict. Small rounds keep easy wins cheap. */
export function* searchInRounds(board: OneMoveBoard, rounds: Round[]): Search {
  const { bytes } = board;
  const start = bytes.slice();
  for (const [capacity, guide] of rounds) {
    yield;
    const outcome = yield* new Tree(board, capacity).search(guide);
    bytes.set(start);
    if (outcome === 'lost') return { verdict: 'unwinnable', moves: [] };
    if (!outcome) continue;
    const plays = yield* tidy(board, outcome);
    bytes.set(start);
    const moves = plays.map((play) => {
      const move = board.moveOf(play);
      board.make(play);
      return move;
    });
    return { verdict: 'winnable', moves };
  }
  return { verdict: 'unknown', moves: [] };
}
