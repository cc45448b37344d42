import { cardsMoved } from '../engine/moves.js';
import type { SessionEvent } from '../session/events.js';
import type { GameState } from '../session/snapshot.js';
import type { Fault } from './options.js';

type Letter = [name: string, detail: object];

interface Source {
  state(): GameState;
  /** What is wrong with the attributes as they now stand. */
  faults(): readonly Fault[];
  deliver(name: string, detail: object): void;
}

/** The event that a host hears of, if it hears of this one. */
function letterOf(event: SessionEvent): Letter | undefined {
  const { type, ...facts } = event;
  const { variant, seed } = event;
  if (type === 'move' || type === 'undo') {
    const { move, before, moveCount } = event;
    const detail = { variant, seed, ...move, cards: cardsMoved(before, move), moveCount };
    return [type, type === 'move' ? { ...detail, cause: event.cause } : detail];
  }
  if (type === 'error') return ['game-error', facts];
  return type === 'deal' || type === 'win' || type === 'stuck' ? [type, facts] : undefined;
}

/**
 * Events on their way to the host. A listener may call back into the game; what that causes
 * waits its turn here, so that every listener hears things in the order they happened.
 */
export class Outbox {
  readonly #source: Source;
  #queue: Letter[] = [];
  #delivering = false;
  /** The first events are held until the page's next script has had a chance to listen. */
  #held = true;
  /** A deal that nobody can have heard of yet. It is dropped if another takes its place. */
  #provisional?: Letter;
  #reported: readonly string[] = [];
  #lastState = '';

  constructor(source: Source) {
    this.#source = source;
  }

  /** `provisional` is for what setting a property has caused, as the next may undo it. */
  add(events: readonly SessionEvent[], provisional: boolean): void {
    for (const event of events) {
      const { type } = event;
      if (type === 'tick') this.#lastState = '';
      if (type === 'move' || type === 'undo') [this.#held, this.#provisional] = [false, undefined];
      const letter = letterOf(event);
      if (type === 'deal' || type === 'close') {
        this.#queue = this.#queue.filter((queued) => queued !== this.#provisional);
        this.#provisional = provisional || this.#held ? letter : undefined;
      }
      if (letter) this.#queue.push(letter);
    }
  }

  release(): void {
    this.#held = false;
    this.flush();
  }

  flush(): void {
    if (this.#held || this.#delivering) return;
    this.#delivering = true;
    try {
      for (let letter = this.#next(); letter; letter = this.#next())
        this.#source.deliver(...letter);
    } finally {
      this.#delivering = false;
    }
  }

  #next(): Letter | undefined {
    const state = this.#source.state();
    // Faults are read only now, so one that was mended before anyone could listen is never heard.
    const faults = this.#source.faults();
    const fault = faults.find(({ message }) => !this.#reported.includes(message));
    this.#reported = faults
      .map(({ message }) => message)
      .filter((message) => message === fault?.message || this.#reported.includes(message));
    if (fault) return ['game-error', { variant: state.variant, seed: state.seed, ...fault }];
    if (this.#queue.length) return this.#queue.shift();

    const timeless = JSON.stringify({ ...state, elapsedMs: 0 });
    if (timeless === this.#lastState) return undefined;
    this.#lastState = timeless;
    return ['state-change', state];
  }
}
