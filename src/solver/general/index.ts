import type { Position } from '../../engine/position.js';
import type { Search } from '../search.js';
import { beam } from './beam.js';
import { Board } from './board.js';
import { estimate, W } from './estimate.js';
import { toMoves } from './line.js';
import { listPlays } from './plays.js';
import { Tree } from './tree.js';

export function* searchAnyGame(position: Position): Search {
  for (let width = 2; width <= 1024; width *= 2) {
    for (const everything of [false, true]) {
      const tree = new Tree(new Board(position), width * 128);
      const result = yield* beam(
        tree,
        everything ? 0 : width,
        (board) => listPlays(board, everything),
        (board) => estimate(board, W),
      );
      if (result === 'lost') {
        if (everything) return { verdict: 'unwinnable', moves: [] };
      } else if (result) return { verdict: 'winnable', moves: toMoves(position, result) };
    }
  }
  return { verdict: 'unknown', moves: [] };
}
