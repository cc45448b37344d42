import { TALON, UNLIMITED, type Board } from './board.js';
import { TWIN } from './cards.js';
import { Heap } from './heap.js';

function mix(hash: number, value: number, k: number): number {
  hash = Math.imul(hash ^ value, k);
  return hash ^ (hash >>> 15);
}
export function hashOf(board: Board, k: number): number {
  const { cells } = board;
  let sum = 0;
  for (let pile = TALON; pile < board.pileCount; pile = pile ? pile + 1 : board.firstColumn) {
    let hash = pile
      ? k
      : mix(
          mix(1, board.redeals, k),
          board.redeals === UNLIMITED && board.rules.turn === 1 ? 0 : board.wasteEnd,
          k,
        );
    for (let cell = board.start(pile), end = board.end(pile); cell < end; cell++)
      hash = mix(hash, cells[cell] | TWIN, k);
    sum = (sum + mix(hash, 0, k)) | 0;
  }
  return sum;
}
export class Tree {
  size = 0;
  boards: Uint8Array;
  links: Int32Array;
  table: Int32Array;
  checks: Int32Array;
  heap: Heap;
  constructor(
    readonly board: Board,
    readonly capacity: number,
  ) {
    this.boards = new Uint8Array(capacity * board.cells.length);
    this.links = new Int32Array(capacity);
    this.table = new Int32Array(capacity * 4);
    this.checks = new Int32Array(capacity);
    this.heap = new Heap(capacity * 4);
  }
  clear(): void {
    this.size = this.heap.size = 0;
    this.table.fill(0);
  }
  add(link: number): boolean {
    const { board, table } = this;
    const a = hashOf(board, 0x9e3779b1 | 0),
      b = hashOf(board, 0x85ebca6b | 0) | 1;
    let slot = a * 2;
    for (; table[(slot &= table.length - 1) + 1]; slot += 2)
      if (table[slot] === a && table[slot + 1] === b) return false;
    table[slot] = a;
    table[slot + 1] = b;
    this.boards.set(board.cells, this.size * board.cells.length);
    this.links[this.size++] = link;
    return true;
  }
  load(node: number): void {
    const { cells } = this.board;
    const { boards } = this;
    for (let i = 0, at = node * cells.length; i < cells.length; i++) cells[i] = boards[at + i];
  }
}
