import type { KeyValueStore } from '../../src/storage/key-value.js';

/** Like `localStorage`, with a capacity that a test can set. */
export class MemoryStorage implements KeyValueStore {
  readonly items = new Map<string, string>();
  #capacity = Infinity;

  /** The characters held, keys included. */
  get size() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  limitTo(characters: number) {
    this.#capacity = characters;
  }

  /** All the keys, or the element's keys of one kind. */
  keys(kind?: string) {
    return [...this.items.keys()].filter(
      (key) => !kind || key.startsWith(`solitaire-game:${kind}:`),
    );
  }

  get(key: string) {
    return this.items.get(key) ?? null;
  }

  set(key: string, text: string) {
    const growth = text.length - (this.get(key)?.length ?? -key.length);
    if (this.#capacity < Infinity && this.size + growth > this.#capacity) {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    }
    this.items.set(key, text);
  }

  remove(key: string) {
    this.items.delete(key);
  }
}
