import type { LitElement, ReactiveController } from 'lit';
import { listen } from '../input/listen.js';
import type { BoardModel, ViewAccess } from '../view/model.js';
import type { ViewStore } from '../view/view-store.js';
import type { Interaction } from './interaction.js';

/** Leaves the browser time to put the first board on the screen. */
const AFTER_PAINT_MS = 50;

/** Each build's entry fills in one of these: the class, or the way to fetch it. */
export const interactionCode: {
  loaded?: typeof Interaction;
  fetch?: () => Promise<typeof Interaction>;
} = {};

/** Starts the interaction once the first board has been painted, or sooner if it is needed. */
export class InteractionStarter implements ReactiveController {
  interaction?: Interaction;
  readonly #parts: ConstructorParameters<typeof Interaction>;
  readonly #host: LitElement;
  readonly #view: ViewAccess<BoardModel>;
  readonly #store: ViewStore;
  #hasBoard = false;
  #isFetching = false;
  /** A card that was tapped while the code to play it was on its way. */
  #earlyTap?: HTMLElement | null;
  #cancelWait?: () => void;
  #stopListening?: () => void;

  constructor(...parts: ConstructorParameters<typeof Interaction>) {
    const [{ host }, view, store] = (this.#parts = parts);
    this.#host = host;
    this.#view = view;
    this.#store = store;
  }

  /** Does nothing until there is a board. */
  readonly start = (): void => {
    if (this.interaction || !this.#hasBoard) return;
    if (!interactionCode.loaded) return this.#fetch();
    this.hostDisconnected();
    this.interaction = new interactionCode.loaded(...this.#parts);
    this.#host.requestUpdate();
    this.#earlyTap?.click();
  };

  /** The board is about to be drawn. */
  beforeBoard(): void {
    if (this.interaction) return;
    const { snapshot, state, appearance } = this.#view.model();
    const { pausedBy, replaced, storageTrouble, advice, stuck } = snapshot;
    const overlays = [
      state.dialog,
      appearance.brokenLink,
      pausedBy,
      replaced,
      storageTrouble,
      advice,
      stuck,
    ];
    this.#hasBoard = true;
    if (overlays.some(Boolean)) this.start();
    if (this.interaction || this.#cancelWait || !this.#host.isConnected) return;
    const after = (ms: number, run: () => void): void => {
      const timer = setTimeout(run, ms);
      this.#cancelWait = () => clearTimeout(timer);
    };
    // A timer that a frame's callback sets runs once that frame has been drawn.
    const frame = requestAnimationFrame(() => after(0, () => after(AFTER_PAINT_MS, this.start)));
    this.#cancelWait = () => cancelAnimationFrame(frame);
  }

  /** The host hears of an event before its shadow root does, so the event itself is not missed. */
  hostConnected(): void {
    if (this.interaction) return;
    const { start } = this;
    const click = (event: Event): void => {
      start();
      if (this.interaction) return;
      const target = event.composedPath()[0] as Element;
      this.#earlyTap = target.closest<HTMLElement>('[data-pile]');
      // A link around the game must not be followed.
      if (target.closest('.board')) event.preventDefault();
    };
    const listeners = { pointerdown: start, keydown: start, focusin: start, click };
    this.#stopListening = listen(this.#host, listeners, true);
  }

  hostDisconnected(): void {
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    this.#stopListening?.();
  }

  #fetch(): void {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const retry = (): void => {
      this.#isFetching = false;
      this.#earlyTap = undefined;
      this.start();
    };
    this.#view.load(
      interactionCode.fetch!(),
      (loaded) => {
        interactionCode.loaded = loaded;
        this.start();
      },
      () => this.#store.offerRetry(retry),
    );
  }
}
