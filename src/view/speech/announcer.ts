import type { SessionEvent } from '../../session/events.js';
import type { Snapshot } from '../../session/snapshot.js';
import type { ViewAccess } from '../model.js';
import type { ViewStore } from '../view-store.js';
import { newsOf } from './news.js';

/** Tells the player of each change in the session. */
export class Announcer {
  readonly #view: ViewAccess;
  readonly #store: ViewStore;
  #last?: Snapshot;

  constructor(view: ViewAccess, store: ViewStore) {
    this.#view = view;
    this.#store = store;
  }

  follow(events: readonly SessionEvent[]): void {
    const { snapshot, words } = this.#view.model();
    for (const { text, about } of newsOf(words, this.#last, snapshot, events)) {
      if (about) this.#store.tell(text, ...about);
      else this.#store.announce(text);
    }
    if (snapshot.game) this.#last = snapshot;
  }
}
