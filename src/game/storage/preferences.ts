import type { Store } from './store.js';

export const PREFERENCE_NAMES = ['fourColor', 'leftHanded', 'sound', 'winnable'] as const;
export type PreferenceName = (typeof PREFERENCE_NAMES)[number];
type Choices = Partial<Record<PreferenceName, boolean>>;

const KEY = 'preferences';

/** Each is called after a choice: storage tells other tabs, but not other games on this page. */
export const preferenceWatchers = new Set<() => void>();

/** The player's choices, shared by every game on the site. */
export class Preferences {
  /** What holds until the player chooses: the host's attributes. */
  defaults: Choices = {};
  readonly #store: Store;
  #chosen?: Choices;

  constructor(store: Store) {
    this.#store = store;
  }

  get(name: PreferenceName): boolean {
    this.#chosen ??= this.#stored();
    return (this.#chosen[name] ?? this.defaults[name]) === true;
  }

  set(name: PreferenceName, value: boolean): void {
    this.#chosen = { ...this.#stored(), [name]: value };
    this.#store.write(KEY, this.#chosen);
    for (const watcher of preferenceWatchers) watcher();
  }

  /** Picks up choices made in another tab or element. */
  refresh(): void {
    this.#chosen = undefined;
  }

  #stored(): Choices {
    return this.#store.read(KEY, (data) => data as Choices) ?? {};
  }
}
