import type { ReactiveController } from 'lit';
import { pileOf } from '../../engine/position.js';
import type { Change } from '../../game/session.js';
import type { Screen } from '../screen.js';

const VOLUME = 0.06;
/** Every note is a harmonic of this one, so all are in tune with each other. */
const FUNDAMENTAL_HZ = 66;
const FANFARE = [8, 10, 12, 16, 12, 16, 20];

/** A few soft notes, made as they are needed. Silent until the player turns them on. */
export class Sound implements ReactiveController {
  readonly #screen: Screen;
  #context?: AudioContext;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.play.session.observers.add((change) => this.#follow(change));
    screen.refusalObservers.add(() => this.#play([3, 2]));
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  #follow(change: Change): void {
    if (change.type === 'win') this.#play(FANFARE, 0.1);
    if (change.type === 'undo') this.#play([3]);
    // A script may move before any gesture, when the browser would only queue the note.
    if (change.type !== 'move' || change.cause === 'script') return;
    const { kind, pieces } = pileOf(change.after, change.move.to);
    // Each foundation climbs as it grows.
    if (kind === 'foundation') this.#play([pieces.length + 7], 0.05);
    else this.#play([4]);
  }

  #play(harmonics: number[], decaySeconds = 0.02): void {
    if (!this.#screen.play.session.preferences.get('sound')) return;
    const context = (this.#context ??= new AudioContext());
    harmonics.forEach((harmonic, index) => {
      const start = context.currentTime + index / 10;
      const note = new OscillatorNode(context, { frequency: FUNDAMENTAL_HZ * harmonic });
      const envelope = new GainNode(context, { gain: VOLUME });
      envelope.gain.setTargetAtTime(0, start, decaySeconds);
      note.connect(envelope).connect(context.destination);
      note.start(start);
      note.stop(start + 1);
    });
  }
}
