/** Somewhere to keep text under names. Any method may throw, as when a browser denies storage. */
export interface KeyValueStore {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

export type StoreFailure = 'full' | 'denied';

/** A change that the store has not taken, and what it held under that key at the time. */
interface Change {
  text: string | null;
  replaces: string | null;
}

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Stands in front of a store that may be missing, denied or full. Changes wait in memory until it
 * takes them, in order, so a value is never removed before its copy has been kept.
 */
export class BufferedStore implements KeyValueStore {
  readonly #store?: KeyValueStore;
  readonly #waiting = new Map<string, Change>();
  /** While the store is full, one of its keys. Asking for that is quicker than listing them all. */
  #witness?: string;

  constructor(store?: KeyValueStore) {
    this.#store = store;
  }

  /** Why the store has not taken the changes that wait, if there is a store and any do. */
  get failure(): StoreFailure | undefined {
    if (!this.#store || !this.#waiting.size) return undefined;
    return this.#storedKeys() ? 'full' : 'denied';
  }

  keys(): string[] {
    const keys = new Set([...(this.#storedKeys() ?? []), ...this.#waiting.keys()]);
    return [...keys].filter((key) => !this.#waiting.has(key) || this.get(key) !== null);
  }

  get(key: string): string | null {
    const stored = this.#storedText(key);
    // What another tab has written since, or the visitor has cleared, outranks what waits.
    if (this.#wasCleared()) this.#waiting.clear();
    if (this.#waiting.get(key)?.replaces !== stored) this.#waiting.delete(key);
    const change = this.#waiting.get(key);
    return change ? change.text : stored;
  }

  set(key: string, text: string | null): void {
    const replaces = this.#storedText(key);
    this.#waiting.delete(key);
    this.#waiting.set(key, { text, replaces });
    this.#flush();
  }

  remove(key: string): void {
    this.set(key, null);
  }

  /** Removes a value ahead of the changes that wait, which may make room for them. */
  discard(key: string): void {
    attempt(() => this.#store?.remove(key));
    this.#waiting.delete(key);
    this.#flush();
  }

  #flush(): void {
    const store = this.#store;
    if (!store) return;
    attempt(() => {
      for (const [key, { text, replaces }] of this.#waiting) {
        if (store.get(key) === replaces) {
          if (text === null) store.remove(key);
          else store.set(key, text);
        }
        this.#waiting.delete(key);
      }
    });
    this.#witness = this.#waiting.size ? (this.#witness ?? this.#storedKeys()?.[0]) : undefined;
  }

  #wasCleared(): boolean {
    if (this.#witness === undefined || this.#storedText(this.#witness) !== null) return false;
    this.#witness = this.#storedKeys()?.[0];
    return this.#witness === undefined;
  }

  #storedKeys(): string[] | undefined {
    return attempt(() => this.#store?.keys());
  }

  #storedText(key: string): string | null {
    return attempt(() => this.#store?.get(key)) ?? null;
  }
}
