import { demand, isObject, messageOf, quote } from '../../engine/checks.js';
import type { Surroundings } from '../surroundings.js';

const KEY_PREFIX = 'solitaire-game:';
export const SET_ASIDE = 'set-aside:';
const FORMAT_VERSION = 1;

/**
 * Versioned JSON in storage that may be off, denied or full. What storage will not take is kept
 * in memory, so everything still works until the page closes.
 */
export class Store {
  readonly #surroundings: Surroundings;
  readonly #reportUnreadable: (message: string) => void;
  readonly #memory = new Map<string, string | null>();
  /** Keys holding unreadable data that could not be moved, and so must not be written. */
  readonly #shielded = new Set<string>();

  constructor(surroundings: Surroundings, reportUnreadable: (message: string) => void) {
    this.#surroundings = surroundings;
    this.#reportUnreadable = reportUnreadable;
  }

  keys(): string[] {
    return (this.#attempt(Object.keys) ?? [])
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length));
  }

  text(key: string): string | null {
    if (this.#memory.has(key)) return this.#memory.get(key)!;
    return this.#attempt((storage) => storage.getItem(KEY_PREFIX + key)) ?? null;
  }

  /** What `open` makes of the stored data. If it throws, the data is set aside and reported. */
  read<Value>(key: string, open: (data: Record<string, unknown>) => Value): Value | undefined {
    const text = this.text(key);
    if (text === null) return undefined;
    try {
      const data: unknown = JSON.parse(text);
      demand(isObject(data), 'It is not an object.');
      demand(data.version === FORMAT_VERSION, `Its format version is ${quote(data.version)}.`);
      return open(data);
    } catch (error) {
      const asideKey = `${SET_ASIDE}${this.#surroundings.date().getTime()}:${key}`;
      if (!this.#put(asideKey, text)) this.#shielded.add(key);
      this.remove(key);
      this.#reportUnreadable(`Could not read ${key}, so it was set aside. ${messageOf(error)}`);
      return undefined;
    }
  }

  write(key: string, data: object): void {
    this.#put(key, JSON.stringify({ version: FORMAT_VERSION, ...data }));
  }

  remove(key: string): void {
    this.#put(key, null);
  }

  /** Returns whether storage itself took the change. */
  #put(key: string, text: string | null): boolean {
    const stored =
      !this.#shielded.has(key) &&
      this.#attempt((storage) => {
        if (text === null) storage.removeItem(KEY_PREFIX + key);
        else storage.setItem(KEY_PREFIX + key, text);
        return true;
      });
    if (stored) this.#memory.delete(key);
    else this.#memory.set(key, text);
    return !!stored;
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      const storage = this.#surroundings.storage();
      return storage && use(storage);
    } catch {
      return undefined;
    }
  }
}
