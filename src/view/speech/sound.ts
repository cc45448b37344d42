import { pileOf } from '../../engine/position.js';
import type { SessionEvent } from '../../session/events.js';

const VOLUME = 0.06;
/** Every note is a harmonic of this one, so all are in tune with each other. */
const FUNDAMENTAL_HZ = 66;
const FANFARE = [8, 10, 12, 16, 12, 16, 20];

/** A few soft notes, made as they are needed. */
export class Sound {
  readonly #isOn: () => boolean;
  #context?: AudioContext;

  constructor(isOn: () => boolean) {
    this.#isOn = isOn;
  }

  hostDisconnected(): void {
    void this.#context?.close();
    this.#context = undefined;
  }

  follow(events: readonly SessionEvent[]): void {
    if (events.some(({ type }) => type === 'win')) return this.#play(FANFARE, 0.1);
    if (events.some(({ type }) => type === 'undo')) return this.#play([3]);
    // A script may move before any gesture, when the browser would only queue the note.
    const moves = events.filter((event) => event.type === 'move');
    if (!moves.length || moves[0].cause === 'script') return;
    const piles = moves.slice(0, FANFARE.length).map(({ after, move }) => pileOf(after, move.to));
    // Each foundation climbs as it grows.
    const notes = piles.map(({ role, pieces }) => (role.area === 'home' ? pieces.length + 7 : 4));
    this.#play(notes, piles.at(-1)!.role.area === 'home' ? 0.05 : 0.02);
  }

  refuse(): void {
    this.#play([3, 2]);
  }

  #play(harmonics: number[], decaySeconds = 0.02): void {
    if (!this.#isOn()) return;
    try {
      const context = (this.#context ??= new AudioContext());
      // A browser suspends sound until a gesture, and again after a call or a spell out of sight.
      if (context.state !== 'running') context.resume().catch(() => {});
      harmonics.forEach((harmonic, index) => {
        const start = context.currentTime + index / 10;
        const note = new OscillatorNode(context, { frequency: FUNDAMENTAL_HZ * harmonic });
        const envelope = new GainNode(context, { gain: VOLUME });
        envelope.gain.setTargetAtTime(0, start, decaySeconds);
        note.connect(envelope).connect(context.destination);
        note.start(start);
        note.stop(start + 1);
      });
    } catch {
      // Some browsers have no Web Audio, or refuse it. The game plays on in silence.
    }
  }
}
