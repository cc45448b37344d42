import { demand } from '../../engine/checks.js';
import type { GameRecord } from '../../engine/record.js';
import { Game } from '../game.js';
import type { Surroundings } from '../surroundings.js';
import { SET_ASIDE, type Store } from './store.js';

const SAVE = 'save:';
const MAX_SAVES = 50;
const MAX_SAVED_CHARACTERS = 1_000_000;

export interface Save {
  game: Game;
  /** Tells this playing of a deal from any other, across tabs and reloads. */
  id: string;
  /** The date on which a `daily` element started it. */
  day?: string;
}

/** The saved games of one element: one for each variant, under the name of its slot. */
export class Saves {
  /** Undefined until the element is on a page. */
  slot?: string;
  readonly #store: Store;
  readonly #surroundings: Surroundings;
  /** The text that this element last read or wrote, to notice another tab's writing. */
  #lastText: string | null = null;

  constructor(store: Store, surroundings: Surroundings) {
    this.#store = store;
    this.#surroundings = surroundings;
  }

  read(variant: string): Save | undefined {
    if (!this.slot) return undefined;
    const key = this.#keyOf(variant);
    this.#lastText = this.#store.text(key);
    return this.#store.read(key, ({ id, day, record }) => {
      const game = new Game(record as GameRecord, this.#surroundings.now);
      demand(game.variant.id === variant, 'It belongs to another variant.');
      return { game, id: String(id), day: day as string | undefined };
    });
  }

  /** The saved game if it is of the same deal. Another in its place is left unread and untouched. */
  peek({ game: { seed, variant }, id }: Save): Save | undefined {
    const mark = JSON.stringify(seed ? { seed } : { id }).slice(1, -1);
    const isSameDeal = this.#store.text(this.#keyOf(variant.id))?.includes(mark);
    return isSameDeal ? this.read(variant.id) : undefined;
  }

  write({ game, id, day }: Save): void {
    if (!this.slot) return;
    const key = this.#keyOf(game.variant.id);
    // Reading sets aside what another tab, perhaps of a newer release, left that is unreadable.
    if (this.changedElsewhere(game.variant.id)) this.read(game.variant.id);
    if (this.#store.text(key) === null) this.#makeRoom();
    const savedAt = this.#surroundings.date().getTime();
    this.#store.write(key, { savedAt, id, day, record: game.toRecord() });
    this.#lastText = this.#store.text(key);
  }

  /** Removes this element's own save, but not one that another tab has written since. */
  remove(variant: string): void {
    if (!this.changedElsewhere(variant)) this.#store.remove(this.#keyOf(variant));
  }

  changedElsewhere(variant: string): boolean {
    return this.#store.text(this.#keyOf(variant)) !== this.#lastText;
  }

  /** Of these variants, the one saved most recently; the first if none is saved. */
  lastPlayed(variants: string[]): string {
    const timeOf = (variant: string): number => this.#timeOf(this.#keyOf(variant));
    return variants.reduce((latest, other) => (timeOf(other) > timeOf(latest) ? other : latest));
  }

  #keyOf(variant: string): string {
    return `${SAVE}${variant}:${this.slot}`;
  }

  /** Found by pattern, which spares parsing every save on the site. */
  #timeOf(key: string): number {
    const match = key.startsWith(SAVE)
      ? this.#store.text(key)?.match(/"savedAt":(\d+)/)
      : key.match(/(\d+)/);
    return Number(match?.[1] ?? 0);
  }

  /** Drops the site's oldest saves until one more fits the bounds. */
  #makeRoom(): void {
    const newestFirst = this.#store
      .keys()
      .filter((key) => key.startsWith(SAVE) || key.startsWith(SET_ASIDE))
      .map((key) => ({ key, time: this.#timeOf(key) }))
      .sort((a, b) => b.time - a.time);
    let count = 1;
    let characters = 0;
    for (const { key } of newestFirst) {
      const size = key.length + (this.#store.text(key)?.length ?? 0);
      if (count < MAX_SAVES && characters + size <= MAX_SAVED_CHARACTERS) {
        count++;
        characters += size;
      } else {
        this.#store.remove(key);
      }
    }
  }
}
