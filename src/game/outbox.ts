import type { EventFacts, EventName, GameIdentity } from './event-details.js';

type Deliver = (name: EventName, detail: GameIdentity) => void;

/**
 * Events on their way to the host. A listener may call back into the game; what that causes
 * waits its turn here, so that every listener hears things in the order they happened.
 */
export class Outbox {
  readonly #deliver: Deliver;
  #queue: [EventName, GameIdentity & { code?: string }][] = [];
  #delivering = false;
  /** The first events are held until the page's next script has had a chance to listen. */
  #held = true;

  constructor(deliver: Deliver) {
    this.#deliver = deliver;
  }

  add<Name extends EventName>(name: Name, identity: GameIdentity, facts: EventFacts[Name]): void {
    if (name === 'deal') {
      // News of a game that was replaced, or defined, before anyone could listen is stale.
      if (this.#held) {
        this.#queue = this.#queue.filter(
          ([, { code }]) => code !== undefined && code !== 'unknown-variant',
        );
      }
    } else if (name === 'move' || name === 'undo') {
      this.#held = false;
    }
    this.#queue.push([name, { ...identity, ...facts }]);
  }

  release(): void {
    this.#held = false;
    this.flush();
  }

  flush(): void {
    if (this.#held || this.#delivering) return;
    this.#delivering = true;
    try {
      while (this.#queue.length) this.#deliver(...this.#queue.shift()!);
    } finally {
      this.#delivering = false;
    }
  }
}
