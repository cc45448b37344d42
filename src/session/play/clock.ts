import type { Environment } from '../environment.js';

const SECOND_MS = 1000;

/** The time played. While it runs, it ticks at each whole second. */
export class Clock {
  readonly #environment: Environment;
  readonly #tick: () => void;
  #bankedMs = 0;
  #runningSince?: number;
  #cancelTick?: () => void;

  constructor(environment: Environment, tick: () => void) {
    this.#environment = environment;
    this.#tick = tick;
  }

  get elapsedMs(): number {
    const since = this.#runningSince;
    return Math.round(this.#bankedMs + (since === undefined ? 0 : this.#environment.now() - since));
  }

  /** Stops it at the given time. */
  reset(elapsedMs: number): void {
    this.run(false);
    this.#bankedMs = elapsedMs;
  }

  run(running: boolean): void {
    if (running === (this.#runningSince !== undefined)) return;
    this.#bankedMs = this.elapsedMs;
    this.#runningSince = running ? this.#environment.now() : undefined;
    if (running) this.#awaitSecond();
    else this.#cancelTick?.();
  }

  #awaitSecond(): void {
    const second = Math.floor(this.elapsedMs / SECOND_MS);
    this.#cancelTick = this.#environment.after(SECOND_MS - (this.elapsedMs % SECOND_MS), () => {
      // A timer can fire a moment early.
      const isNewSecond = Math.floor(this.elapsedMs / SECOND_MS) > second;
      this.#awaitSecond();
      if (isNewSecond) this.#tick();
    });
  }
}
