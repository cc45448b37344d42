import { messageOf } from '../engine/checks.js';

/** How long a file is worth waiting for, before the board is drawn without it. */
const PATIENCE_MS = 2000;

/** The files of the game that one element is waiting for. */
export class PendingFiles {
  readonly #pending = new Set<Promise<unknown>>();
  #isLate = false;
  readonly #redraw: () => void;
  readonly #report: (message: string) => void;

  constructor(redraw: () => void, report: (message: string) => void) {
    this.#redraw = redraw;
    this.#report = report;
  }

  /** Undefined when it is waiting for none. */
  get done(): Promise<unknown> | undefined {
    return this.#pending.size ? Promise.all(this.#pending) : undefined;
  }

  get areDueSoon(): boolean {
    return this.#pending.size > 0 && !this.#isLate;
  }

  load<Module>(file: Promise<Module>, use: (module: Module) => void, failed: () => void): void {
    const fail = (error: unknown): void => {
      failed();
      this.#report(`Part of the game could not be loaded: ${messageOf(error)}`);
    };
    const timer = setTimeout(() => {
      this.#isLate = true;
      this.#redraw();
    }, PATIENCE_MS);
    const done = file.then(use, fail).finally(() => {
      clearTimeout(timer);
      this.#pending.delete(done);
      this.#redraw();
    });
    this.#pending.add(done);
  }
}
