// An entry is four numbers in a row.
const COST = 0;
const ITEM = 1;
const LEFT = 2;
const RIGHT = 3;
const ENTRY_SIZE = 4;
/** No entry starts here. Its left link holds the root while two heaps are merged. */
const NONE = 0;

/**
 * Items waiting their turn, cheapest first within each level. The levels are skew heaps that share
 * one block of memory, so there is a hard bound and nothing for the garbage collector to walk.
 */
export class Frontier {
  /** The cheapest entry of each level. */
  #roots: number[] = [];
  readonly #entries: Int32Array;
  #unused = ENTRY_SIZE;
  /** Entries that were taken out, chained through their left links. */
  #freed = NONE;

  constructor(capacity: number) {
    this.#entries = new Int32Array(capacity * ENTRY_SIZE);
  }

  clear(): void {
    this.#roots = [];
    this.#unused = ENTRY_SIZE;
    this.#freed = NONE;
  }

  /** The first level from this one that has items, wrapping round. -1 if there is none. */
  levelFrom(level: number): number {
    const roots = this.#roots;
    for (; level < roots.length; level++) if (roots[level]) return level;
    return roots.findIndex((root) => root);
  }

  /** False if there is no room. */
  push(level: number, cost: number, item: number): boolean {
    const entries = this.#entries;
    const entry = this.#freed || this.#unused;
    if (entry === entries.length) return false;
    if (this.#freed) this.#freed = entries[entry + LEFT];
    else this.#unused += ENTRY_SIZE;
    entries[entry + COST] = cost;
    entries[entry + ITEM] = item;
    entries[entry + LEFT] = entries[entry + RIGHT] = NONE;
    this.#roots[level] = this.#merge(entry, this.#roots[level] ?? NONE);
    return true;
  }

  pop(level: number): number {
    const entries = this.#entries;
    const entry = this.#roots[level];
    this.#roots[level] = this.#merge(entries[entry + LEFT], entries[entry + RIGHT]);
    entries[entry + LEFT] = this.#freed;
    this.#freed = entry;
    return entries[entry + ITEM];
  }

  /** Zips the two right spines together, swapping children on the way to keep them short. */
  #merge(one: number, other: number): number {
    const entries = this.#entries;
    let parent = NONE;
    while (one && other) {
      const cheaper = entries[other + COST] < entries[one + COST] ? other : one;
      if (cheaper === other) other = one;
      parent = entries[parent + LEFT] = cheaper;
      one = entries[parent + RIGHT];
      entries[parent + RIGHT] = entries[parent + LEFT];
    }
    entries[parent + LEFT] = one || other;
    return entries[NONE + LEFT];
  }
}
