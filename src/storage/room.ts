import { KEY_PREFIX, type Documents, type Format } from './documents.js';
import { isCount, pick } from './fields.js';

/** How much of a site's storage the saved games may take before the player is asked to clear some. */
export const MAX_SHELF_CHARACTERS = 1_000_000;

const KEY = 'shelf';
const FORMAT: Format<{ characters: number }> = {
  version: 1,
  open: (fields) => pick<{ characters: number }>(fields, { characters: isCount }),
};

/** Writes the shelf's values and keeps a running total of their size, so no move has to measure. */
export class Room {
  readonly #documents: Documents;

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  /** Whether this release has stored anything here. */
  get isInUse(): boolean {
    return this.#documents.text(KEY) !== null;
  }

  get characters(): number {
    return this.#documents.read(KEY, FORMAT)?.characters ?? 0;
  }

  /** Writes a value, or without one discards what is there. */
  write<Value extends object>(key: string, format: Format<Value>, value?: Value): void {
    const before = this.#sizeOf(key);
    if (value) this.#documents.write(key, format, value);
    else this.#documents.discard(key);
    const growth = this.#sizeOf(key) - before;
    if (growth) this.#setTotal(Math.max(0, this.characters + growth));
  }

  /** Measures the values afresh, since two tabs that write at once can leave the total off. */
  measure(keys: string[]): void {
    const total = keys.reduce((sum, key) => sum + this.#sizeOf(key), 0);
    if (total !== this.characters) this.#setTotal(total);
  }

  #setTotal(characters: number): void {
    this.#documents.write(KEY, FORMAT, { characters });
  }

  #sizeOf(key: string): number {
    const text = this.#documents.text(key);
    return text === null ? 0 : KEY_PREFIX.length + key.length + text.length;
  }
}
