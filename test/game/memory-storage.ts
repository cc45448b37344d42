/** Like `localStorage`, with a capacity that a test can set. Items are its own properties. */
export class MemoryStorage {
  [key: string]: unknown;
  #capacity = Infinity;

  get length() {
    return Object.keys(this).length;
  }

  limitTo(characters: number) {
    this.#capacity = characters;
  }

  key(index: number) {
    return Object.keys(this)[index] ?? null;
  }

  getItem(key: string) {
    return Object.hasOwn(this, key) ? (this[key] as string) : null;
  }

  setItem(key: string, text: string) {
    if (this.#capacity < Infinity && sizeOf({ ...this, [key]: text }) > this.#capacity) {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    }
    this[key] = text;
  }

  removeItem(key: string) {
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }
}

export function sizeOf(storage: object) {
  return Object.entries(storage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
}

export function keysOf(storage: object, kind: string) {
  return Object.keys(storage).filter((key) => key.startsWith(`solitaire-game:${kind}:`));
}
