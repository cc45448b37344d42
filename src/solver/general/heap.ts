/** A queue of numbers that gives out the lowest first. Its memory is taken once, at the start. */
export class Heap {
  size = 0;
  readonly #items: Float64Array;

  constructor(capacity: number) {
    this.#items = new Float64Array(capacity);
  }

  /** False if there is no room. */
  push(item: number): boolean {
    const items = this.#items;
    if (this.size === items.length) return false;
    let at = this.size++;
    while (at && items[(at - 1) >> 1] > item) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
    return true;
  }

  pop(): number {
    const items = this.#items;
    const lowest = items[0];
    const last = items[--this.size];
    let at = 0;
    for (let child = 1; child < this.size; child = at * 2 + 1) {
      if (items[child + 1] < items[child]) child++;
      if (items[child] >= last) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return lowest;
  }
}
