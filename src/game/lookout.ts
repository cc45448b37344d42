import type { Move } from '../engine/ruleset.js';
import { isWon } from '../engine/position.js';
import { runInSlices } from '../solvers/slices.js';
import { finishingMoves } from './auto-finish.js';
import { isStuck } from '../solvers/stuck.js';
import type { Session } from './session.js';

/** Watches the position for the two things worth volunteering: a sure finish, and a dead end. */
export class Lookout {
  stuck = false;
  readonly #session: Session;
  readonly #changed: () => void;
  #finish?: { moves: Move[] | undefined };
  #reported = false;
  #search?: AbortController;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
    session.observers.add(({ type }) => {
      this.#search?.abort();
      if (type === 'pause') return;
      this.#finish = undefined;
      if (type === 'deal') this.#reported = false;
      // No move leads out of a dead end.
      this.stuck &&= type === 'move';
      void this.check();
    });
  }

  /** The moves of an auto-finish, when one is certain to complete. */
  get finishingMoves(): Move[] | undefined {
    const { game } = this.#session;
    this.#finish ??= { moves: game && finishingMoves(game.position) };
    return this.#finish.moves;
  }

  async check(): Promise<void> {
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    // Lets a burst of changes end, so that only the last position is searched.
    await undefined;
    const { game } = this.#session;
    if (signal.aborted || this.stuck || !game || isWon(game.position)) return;
    const stuck = await runInSlices(isStuck(game.position), { signal });
    if (signal.aborted) return;

    const isNews = stuck && !this.#reported;
    this.stuck = this.#reported = !!stuck;
    if (stuck) this.#changed();
    if (isNews) this.#session.report('stuck', { moveCount: game.moveCount });
  }
}
