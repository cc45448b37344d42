import { messageOf } from '../../engine/checks.js';
import type { Report } from '../events.js';
import { loadSolvers, type Solvers } from './load-solvers.js';

export interface BackgroundContext {
  report: Report;
  /** Makes a change from outside any command, and publishes it. */
  transact(change: () => void): void;
}

/** One piece of solver work at a time. Work that is called off has no effect. */
export class BackgroundTask {
  readonly #context: BackgroundContext;
  #stop?: AbortController;

  constructor(context: BackgroundContext) {
    this.#context = context;
  }

  get isRunning(): boolean {
    return !!this.#stop;
  }

  /** `finish` gets undefined if the solvers could not be fetched. */
  start<Result>(
    work: (solvers: Solvers, signal: AbortSignal) => Promise<Result>,
    finish: (result: Result | undefined) => void,
  ): void {
    this.cancel();
    const { report, transact } = this.#context;
    const { signal } = (this.#stop = new AbortController());
    const conclude = (result?: Result, failure?: unknown): void => {
      if (signal.aborted) return;
      this.#stop = undefined;
      transact(() => {
        if (failure) {
          const message = `The solver could not be run: ${messageOf(failure)}`;
          report({ type: 'error', code: 'no-solver', message });
        }
        finish(result);
      });
    };
    void loadSolvers()
      .then((solvers) => work(solvers, signal))
      .then(conclude, (failure) => conclude(undefined, failure));
  }

  cancel(): void {
    this.#stop?.abort();
    this.#stop = undefined;
  }
}
