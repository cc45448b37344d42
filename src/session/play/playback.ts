import type { Move } from '../../engine/ruleset.js';
import type { Environment } from '../environment.js';
import { interruptsPlay, type SessionEvent } from '../events.js';
import type { GameInPlay } from './game-in-play.js';

export type PlaybackCause = 'auto-finish' | 'show-me';

const SHOW_ME_PACE_MS = 420;
const FINISH_PACE_MS = 90;
const LONGEST_FINISH_MS = 2500;

interface Context {
  environment: Environment;
  inPlay: GameInPlay;
  transact(change: () => void): void;
}

/** Plays a line of moves at a pace the eye can follow. Any other change to the game stops it. */
export class Playback {
  readonly #context: Context;
  #playing?: { cause: PlaybackCause; cancel(): void };

  constructor(context: Context) {
    this.#context = context;
  }

  /** What is being played, if anything. */
  get cause(): PlaybackCause | undefined {
    return this.#playing?.cause;
  }

  start(moves: readonly Move[], cause: PlaybackCause): void {
    const { environment, inPlay, transact } = this.#context;
    const isFinish = cause === 'auto-finish';
    const paceMs = isFinish
      ? Math.min(FINISH_PACE_MS, LONGEST_FINISH_MS / moves.length)
      : SHOW_ME_PACE_MS;
    const step = (index: number): void => {
      const cancel = environment.after(paceMs, () => transact(() => step(index + 1)));
      this.#playing = { cause, cancel };
      const moved = inPlay.move(moves[index], cause, { joined: isFinish && index > 0 });
      if (!moved || index === moves.length - 1) this.stop();
    };
    this.stop();
    step(0);
  }

  stop(): void {
    this.#playing?.cancel();
    this.#playing = undefined;
  }

  follow(event: SessionEvent): void {
    const isOwnMove = event.type === 'move' && event.cause === this.cause;
    if (interruptsPlay(event) && !isOwnMove) this.stop();
  }
}
