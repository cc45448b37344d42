import type { ReactiveController } from 'lit';
import { catalogWatchers } from '../games/catalog.js';
import type { Outbox } from '../game/outbox.js';
import type { Play } from '../game/play.js';
import { preferenceWatchers } from '../game/storage/preferences.js';
import { listen } from '../input/listen.js';

function pageScriptsHaveRun(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { readyState } = document;
  return (
    readyState === 'complete' ||
    (readyState !== 'loading' && visit?.domContentLoadedEventStart !== 0)
  );
}

/** Ties a game to the life of its page, and unties it completely when the element leaves. */
export class Presence implements ReactiveController {
  readonly #play: Play;
  readonly #outbox: Outbox;
  readonly #redraw: () => void;
  #undo: (() => unknown)[] = [];

  constructor(play: Play, outbox: Outbox, redraw: () => void) {
    this.#play = play;
    this.#outbox = outbox;
    this.#redraw = redraw;
  }

  /** Lets held events go, unless a later script in the page may still want to listen. */
  releaseEvents(): void {
    if (pageScriptsHaveRun()) this.#outbox.release();
  }

  hostConnected(): void {
    const play = this.#play;
    const followVisibility = (): void => play.setActive(!document.hidden);
    const catchUp = (): void => {
      play.session.preferences.refresh();
      this.#redraw();
    };
    const timer = setTimeout(() => this.releaseEvents());
    preferenceWatchers.add(catchUp);
    catalogWatchers.add(this.#redraw);
    this.#undo = [
      () => clearTimeout(timer),
      () => preferenceWatchers.delete(catchUp),
      () => catalogWatchers.delete(this.#redraw),
      listen(document, {
        visibilitychange: followVisibility,
        DOMContentLoaded: () => this.#outbox.release(),
      }),
      listen(window, {
        pagehide: () => play.setActive(false),
        pageshow: followVisibility,
        focus: () => play.session.followOtherTab(),
        storage: catchUp,
      }),
    ];
    catchUp();
    followVisibility();
  }

  hostDisconnected(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#play.setActive(false);
  }
}
