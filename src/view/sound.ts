import type { ReactiveController } from 'lit';
import { pileOf } from '../engine/position.js';
import type { Change } from '../game/session.js';
import type { Screen } from './screen.js';

const VOLUME = 0.06;
const MIDDLE_C_HZ = 261.6;
/** Pitches are semitones from middle C. */
const PENTATONIC = [0, 2, 4, 7, 9];
const FANFARE = [12, 16, 19, 24, 19, 24, 28];

/** A few soft notes, made as they are needed. Silent until the player turns them on. */
export class Sound implements ReactiveController {
  readonly #screen: Screen;
  #context?: AudioContext;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.play.session.observers.add((change) => this.#follow(change));
    screen.refusalObservers.add(() => this.#play([-12, -14], 0.1));
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  #follow(change: Change): void {
    if (change.type === 'win') this.#play(FANFARE, 0.5);
    if (change.type === 'undo') this.#play([-5], 0.06);
    if (change.type !== 'move') return;
    const { kind, pieces } = pileOf(change.after, change.move.to);
    if (kind !== 'foundation') return this.#play([kind === 'tableau' ? 0 : 4], 0.06);
    // Each foundation climbs the scale as it grows.
    const step = pieces.length + 2;
    this.#play(
      [12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length]],
      0.25,
    );
  }

  #play(pitches: number[], seconds: number): void {
    const wanted = this.#screen.play.session.preferences.get('sound');
    // Before a gesture the browser would only queue the notes, to sound all at once later.
    if (!wanted || navigator.userActivation?.hasBeenActive === false) return;
    const context = (this.#context ??= new AudioContext());
    if (context.state === 'suspended') context.resume().catch(() => {});
    pitches.forEach((pitch, index) => {
      const start = context.currentTime + index * 0.11;
      const frequency = MIDDLE_C_HZ * 2 ** (pitch / 12);
      const note = new OscillatorNode(context, { type: 'triangle', frequency });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setTargetAtTime(VOLUME, start, 0.002);
      envelope.gain.setTargetAtTime(0, start + 0.01, seconds / 5);
      note.connect(envelope).connect(context.destination);
      note.start(start);
      note.stop(start + seconds * 1.5);
    });
  }
}
