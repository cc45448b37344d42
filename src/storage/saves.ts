import type { Documents } from './documents.js';
import { CURRENT, dropSpareSaves, makeRoomForSave, savedAtOf, UNFINISHED } from './save-bound.js';
import { continues, isUnfinished, SAVE_FORMAT, type Save } from './save-format.js';

/** Marks the copy that is kept when one game has been played on in two ways. */
const FORK = '+';

/**
 * The saved games of one variant in one element's slot. One is current. Any game with moves in it
 * that another displaces is kept beside it as unfinished, so writing never loses a game.
 */
export class Saves {
  readonly #documents: Documents;
  readonly #name: string;
  readonly #key: string;
  /** The current save as it was last read or written here, to notice another tab's writing. */
  #known: { text: string | null; id?: string } = { text: null };

  constructor(documents: Documents, variant: string, slot: string) {
    this.#documents = documents;
    this.#name = `${variant}:${slot}`;
    this.#key = CURRENT + this.#name;
  }

  get changedElsewhere(): boolean {
    return this.#documents.text(this.#key) !== this.#known.text;
  }

  /** When the current save was written, or 0. */
  get savedAt(): number {
    return savedAtOf(this.#documents.text(this.#key));
  }

  /** What `revive` makes of the current save. If it throws, the save is set aside. */
  read<Value>(revive: (save: Save) => Value): Value | undefined {
    let id: string | undefined;
    const value = this.#readAt(this.#key, (save) => {
      id = save.id;
      return revive(save);
    });
    this.#known = { text: this.#documents.text(this.#key), id };
    return value;
  }

  /** The current save, without taking note of it. */
  peek(): Save | undefined {
    return this.#documents.peek(this.#key, SAVE_FORMAT);
  }

  /** Every game here with work in it, the one played last first. */
  unfinished(): Save[] {
    const keys = this.#documents
      .keys(UNFINISHED)
      .filter((key) => key.split(':').slice(2).join(':') === this.#name);
    return [this.#key, ...keys]
      .flatMap((key) => this.#documents.peek(key, SAVE_FORMAT) ?? [])
      .filter(isUnfinished)
      .sort((a, b) => b.playedAt - a.playedAt);
  }

  /** As `read`, for one of the unfinished games. */
  readUnfinished<Value>(id: string, revive: (save: Save) => Value): Value | undefined {
    return this.peek()?.id === id ? this.read(revive) : this.#readAt(this.#asideKey(id), revive);
  }

  /** Makes this the current save. */
  write(save: Save): void {
    const documents = this.#documents;
    if (this.#known.id !== save.id || this.changedElsewhere) {
      const displaced = documents.read(this.#key, SAVE_FORMAT);
      if (displaced) this.#keepBeside(displaced, save);
      else makeRoomForSave(documents);
    }
    this.#known = { text: documents.write(this.#key, SAVE_FORMAT, save), id: save.id };
    const asideKey = this.#asideKey(save.id);
    if (documents.text(asideKey) !== null) documents.remove(asideKey);
    if (documents.isFull) dropSpareSaves(documents, this.#key);
  }

  /** Takes in a save from another device. The game played last becomes the current one. */
  merge(save: Save): void {
    const current = this.#documents.read(this.#key, SAVE_FORMAT);
    const aside = this.#documents.peek(this.#asideKey(save.id), SAVE_FORMAT);
    if (aside && aside.playedAt >= save.playedAt) return this.#keepBeside(save, aside);
    if (aside) this.#keepBeside(aside, save);
    if (current && current.playedAt >= save.playedAt) this.#keepBeside(save, current);
    else this.write(save);
  }

  /** Forgets a game that was given up, unless another tab has played it on since. */
  discard(id: string): void {
    if (this.#known.id === id && !this.changedElsewhere) {
      this.#documents.discard(this.#key);
      this.#known = { text: null };
    }
    this.#documents.discard(this.#asideKey(id));
  }

  #keepBeside(save: Save, other: Save): void {
    if (!isUnfinished(save) || continues(other, save)) return;
    const id = save.id === other.id ? save.id + FORK : save.id;
    const key = this.#asideKey(id);
    if (this.#documents.text(key) === null) makeRoomForSave(this.#documents);
    this.#documents.write(key, SAVE_FORMAT, { ...save, id });
  }

  #readAt<Value>(key: string, revive: (save: Save) => Value): Value | undefined {
    return this.#documents.read(key, {
      ...SAVE_FORMAT,
      open: (fields) => revive(SAVE_FORMAT.open(fields)),
    });
  }

  #asideKey(id: string): string {
    return `${UNFINISHED}${id.replaceAll(':', '')}:${this.#name}`;
  }
}

/** Every readable save on the site, with its variant and slot. */
export function allSaves(documents: Documents): (Save & { variant: string; slot: string })[] {
  return [CURRENT, UNFINISHED].flatMap((start) =>
    documents.keys(start).flatMap((key) => {
      const [variant, ...slot] = key.split(':').slice(start === CURRENT ? 1 : 2);
      const save = documents.peek(key, SAVE_FORMAT);
      return save ? { variant, slot: slot.join(':'), ...save } : [];
    }),
  );
}
