import { demand, isObject, messageOf, quote } from '../engine/checks.js';
import type { BufferedStore, StoreFailure } from './key-value.js';

export const KEY_PREFIX = 'solitaire-game:';
export const SET_ASIDE = 'set-aside:';

export type Fields = Record<string, unknown>;

/** One kind of stored value. `open` checks its fields, and throws if they are damaged. */
export interface Format<Value> {
  version: number;
  open(fields: Fields): Value;
}

export function openAs<Value>({ version, open }: Format<Value>, data: unknown): Value {
  demand(isObject(data), 'It is not an object.');
  demand(data.version === version, `Its format version is ${quote(data.version)}.`);
  return open(data);
}

interface Context {
  store(): BufferedStore;
  /** Milliseconds since 1970. */
  time(): number;
  reportUnreadable(message: string): void;
}

/** Versioned JSON under the project's own keys. */
export class Documents {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  get failure(): StoreFailure | undefined {
    return this.#context.store().failure;
  }

  /** The keys that start in a certain way. */
  keys(start: string): string[] {
    return this.#context
      .store()
      .keys()
      .filter((key) => key.startsWith(KEY_PREFIX + start))
      .map((key) => key.slice(KEY_PREFIX.length));
  }

  text(key: string): string | null {
    return this.#context.store().get(KEY_PREFIX + key);
  }

  /** A stored value. One that cannot be read is set aside and reported. */
  read<Value>(key: string, format: Format<Value>): Value | undefined {
    const text = this.text(key);
    if (text === null) return undefined;
    try {
      return openAs(format, JSON.parse(text));
    } catch (error) {
      this.setAside(key, error);
      return undefined;
    }
  }

  /** Moves a value that cannot be used out of the way, unchanged, and reports why. */
  setAside(key: string, error: unknown): void {
    const { store, time, reportUnreadable } = this.#context;
    store().set(`${KEY_PREFIX}${SET_ASIDE}${time()}:${key}`, this.text(key));
    this.remove(key);
    reportUnreadable(`Could not read ${key}, so it was set aside. ${messageOf(error)}`);
  }

  write(key: string, { version }: Pick<Format<unknown>, 'version'>, value: object): void {
    const text = JSON.stringify({ version, ...value });
    // Writing what is already there would only wake other tabs.
    if (text !== this.text(key)) this.#context.store().set(KEY_PREFIX + key, text);
  }

  /** For a value that has just been copied: it goes only once the copy is safely stored. */
  remove(key: string): void {
    this.#context.store().remove(KEY_PREFIX + key);
  }

  /** For a value that is not wanted at all. */
  discard(key: string): void {
    this.#context.store().discard(KEY_PREFIX + key);
  }
}
