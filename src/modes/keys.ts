import type { ReactiveController } from 'lit';
import { listen } from '../input/listen.js';
import type { BoardModel, ViewAccess } from '../view/model.js';
import type { Scene } from './scene.js';

/** Offers each key to the scene, before the table's cursor can have it. */
export class SceneKeys implements ReactiveController {
  readonly #host: Element;
  readonly #view: ViewAccess<BoardModel>;
  readonly #scene: () => Scene | undefined;
  #stopListening?: () => void;

  constructor(host: Element, view: ViewAccess<BoardModel>, scene: () => Scene | undefined) {
    this.#host = host;
    this.#view = view;
    this.#scene = scene;
  }

  hostConnected(): void {
    this.#stopListening = listen(this.#host, { keydown: (event) => this.#press(event) }, true);
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  #press(event: KeyboardEvent): void {
    const { state, snapshot } = this.#view.model();
    // Slotted content is the host's own, and Alt with an arrow is the browser's.
    const isOurs = event.target === this.#host && !event.altKey && !event.metaKey;
    if (!isOurs || state.dialog || snapshot.pausedBy || !this.#scene()?.press?.(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
