/** A stopwatch over a time source that is passed in. */
export class Clock {
  readonly #now: () => number;
  #bankedMs: number;
  #runningSince?: number;

  constructor(now: () => number, elapsedMs: number) {
    this.#now = now;
    this.#bankedMs = elapsedMs;
  }

  get elapsedMs(): number {
    return Math.round(this.#bankedMs + (this.running ? this.#now() - this.#runningSince! : 0));
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#bankedMs = this.elapsedMs;
    this.#runningSince = running ? this.#now() : undefined;
  }
}
