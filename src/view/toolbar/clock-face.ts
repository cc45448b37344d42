import type { ReactiveController } from 'lit';
import type { BoardModel, ViewAccess } from '../model.js';
import { formatTime } from '../text/words.js';

/** Keeps the clock's text up to date, so that a tick draws nothing else. */
export class ClockFace implements ReactiveController {
  readonly #view: ViewAccess<BoardModel>;

  constructor(view: ViewAccess<BoardModel>) {
    this.#view = view;
  }

  hostUpdated(): void {
    const face = this.#view.root().querySelector('.clock');
    const time = formatTime(this.#view.model().snapshot.elapsedMs);
    if (face && face.textContent !== time) face.textContent = time;
  }
}
