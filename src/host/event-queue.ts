import { cardsMoved } from '../engine/moves.js';
import { changesTable, isPlay, type Fault, type GameEvent } from '../session/events.js';
import type { GameState } from '../session/snapshot.js';

type HostEvent = [name: string, detail: object];

interface Source {
  state(): GameState;
  /** What is wrong with the attributes as they now stand. */
  faults(): readonly Fault[];
  deliver(name: string, detail: object): void;
}

/** The event that a host hears of, if it hears of this one. */
function hostEventOf(event: GameEvent): HostEvent | undefined {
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
export class EventQueue {
  readonly #source: Source;
  #queue: HostEvent[] = [];
  #delivering = false;
  /** The first events are held until the page's next script has had a chance to listen. */
  #held = true;
  #reported: readonly string[] = [];
  #lastState = '';

  constructor(source: Source) {
    this.#source = source;
  }

  add(events: readonly GameEvent[]): void {
    for (const event of events) {
      const hostEvent = hostEventOf(event);
      if (event.type === 'tick') this.#lastState = '';
      if (isPlay(event)) this.#held = false;
      if (this.#held && changesTable(event)) {
        // Nobody can have seen the deal that this one replaces.
        this.#queue = this.#queue.filter(([name]) => name === 'game-error');
      }
      if (hostEvent) this.#queue.push(hostEvent);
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
      for (let next = this.#next(); next; next = this.#next()) this.#source.deliver(...next);
    } finally {
      this.#delivering = false;
    }
  }

  #next(): HostEvent | undefined {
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
