import type { Move } from '../engine/ruleset.js';
import type { Session } from './session.js';

type PlaybackCause = 'auto-finish' | 'show-me';

const SHOW_ME_PACE_MS = 420;
const FINISH_PACE_MS = 90;
const LONGEST_FINISH_MS = 2500;

/** Plays a line of moves at a pace the eye can follow. Any other change to the game stops it. */
export class Playback {
  /** What is being played, if anything. */
  cause?: PlaybackCause;
  readonly #session: Session;
  readonly #changed: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
    session.observers.add((change) => {
      if (change.type !== 'move' || change.cause !== this.cause) this.stop();
    });
  }

  start(moves: readonly Move[], cause: PlaybackCause): void {
    const isFinish = cause === 'auto-finish';
    const paceMs = isFinish
      ? Math.min(FINISH_PACE_MS, LONGEST_FINISH_MS / moves.length)
      : SHOW_ME_PACE_MS;
    const step = (index: number): void => {
      // The timer is set first, so that a listener which changes the game can clear it.
      this.#timer = setTimeout(step, paceMs, index + 1);
      if (!this.#session.move(moves[index], cause, isFinish && index > 0)) this.stop();
    };
    this.stop();
    this.cause = cause;
    step(0);
  }

  stop(): void {
    if (!this.cause) return;
    clearTimeout(this.#timer);
    this.cause = undefined;
    this.#changed();
  }
}
