import type { Search } from '../search.js';
import type { Board } from './board.js';
import type { Play } from './plays.js';
import type { Tree } from './tree.js';

export const stats = { nodes: 0, children: 0 };
export function* beam(
  tree: Tree,
  width: number,
  list: (board: Board) => Play[],
  estimate: (board: Board) => number,
  limit = tree.capacity,
): Search<Play[] | 'lost' | undefined> {
  const { board, heap } = tree;
  tree.clear();
  tree.add(0);
  const parent = board.cells.slice();
  let complete = true;
  let work = 0;
  for (let node = 0; node < tree.size;) {
    for (; node < tree.size; node++) {
      tree.load(node);
      if (board.isWon()) {
        const line = [];
        for (; node; node = tree.links[node] >>> 13) line.unshift(tree.links[node] & 8191);
        return line;
      }
      parent.set(board.cells);
      stats.nodes++;
      for (const play of list(board)) {
        board.cells.set(parent);
        board.move(play >> 5, play & 31);
        stats.children++;
        if (
          !heap.push(
            Math.round(estimate(board) * 4 + 30000) * 2 ** 32 +
              (width ? node * 8192 + play : 2 ** 31 - 1 - node * 8192 - play),
          )
        )
          complete = false;
        if (++work % 32 === 0) yield;
      }
    }
    while (heap.size && tree.size < node + (width || 1)) {
      if (tree.size >= limit) return undefined;
      let link = heap.pop() >>> 0;
      if (!width) link = 2 ** 31 - 1 - link;
      tree.load(link >>> 13);
      board.move((link & 8191) >> 5, link & 31);
      tree.add(link);
      if (++work % 32 === 0) yield;
    }
    if (width && heap.size) {
      complete = false;
      heap.size = 0;
    }
  }
  return complete ? 'lost' : undefined;
}
