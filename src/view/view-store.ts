import type { PileId } from '../engine/piles.js';
import type { SessionEvent } from '../session/events.js';
import type { Snapshot } from '../session/snapshot.js';
import { FIRST_STATE, stateAfter, type ViewState } from './view-state.js';

const TOAST_MS = 2000;
const TOAST_MS_PER_LETTER = 45;
/** A script may make hundreds of moves at once; only the last few are worth hearing. */
const MOST_SENTENCES = 4;

/** The one owner of the view's state. Every change to it asks for a redraw. */
export class ViewStore {
  readonly #redraw: () => void;
  #state = FIRST_STATE;
  #unspoken: string[] = [];
  #toastTimer?: ReturnType<typeof setTimeout>;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  get state(): ViewState {
    return this.#state;
  }

  set(changes: Partial<ViewState>): void {
    this.#state = { ...this.#state, ...changes };
    if (!this.#state.toast) clearTimeout(this.#toastTimer);
    this.#redraw();
  }

  /** For screen readers only. */
  announce(sentence: string): void {
    this.#unspoken = [...this.#unspoken, sentence].slice(-MOST_SENTENCES);
    this.#redraw();
  }

  /** For everyone. */
  tell(text: string, ...about: PileId[]): void {
    this.announce(text);
    this.set({ toast: { text, about } });
    clearTimeout(this.#toastTimer);
    const readingMs = TOAST_MS + text.length * TOAST_MS_PER_LETTER;
    this.#toastTimer = setTimeout(() => this.set({ toast: undefined }), readingMs);
  }

  /** Says that a file has not come, and lets the player ask for it again. */
  offerRetry(retry: () => void): void {
    const other = this.#state.retryLoad;
    const retryLoad = (): void => {
      this.set({ retryLoad: undefined });
      other?.();
      retry();
    };
    this.set({ retryLoad });
  }

  follow(snapshot: Snapshot, events: readonly SessionEvent[]): void {
    this.set(stateAfter(this.#state, events, snapshot));
    if (events.some(({ type }) => type === 'deal')) this.#unspoken = [];
  }

  /** Puts all that was announced since the last draw into the live region, as one utterance. */
  speak(): void {
    if (!this.#unspoken.length) return;
    const text = this.#unspoken.splice(0).join(' ');
    // A live region stays silent unless its text changes.
    this.set({ spoken: text === this.#state.spoken ? `${text}\u00a0` : text });
  }
}
