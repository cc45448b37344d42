import type { ReactiveController } from 'lit';
import { catalogWatchers } from '../games/catalog.js';
import { listen } from '../input/listen.js';
import type { Absence } from '../session/commands.js';
import { KEY_PREFIX } from '../storage/documents.js';

/** What one element does about the things that happen on its page. */
export interface PageHandlers {
  absence(changes: Partial<Absence>): void;
  /** Storage may have been written by another tab, or by another element here. */
  catchUp(): void;
  catalogChanged(): void;
  fullScreenChanged(): void;
  /** Every script in the page has had its chance to listen. */
  scriptsHaveRun(): void;
}

/** The browser tells other tabs of a write, but not other games on the same page. */
const neighbours = new Set<PageHandlers>();

export function pageScriptsHaveRun(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { readyState } = document;
  return (
    readyState === 'complete' ||
    (readyState !== 'loading' && visit?.domContentLoadedEventStart !== 0)
  );
}

/** Ties a game to the life of its page, and unties it completely when the element leaves. */
export class PageLife implements ReactiveController {
  readonly #element: Element;
  readonly #handlers: PageHandlers;
  #undo: (() => unknown)[] = [];

  constructor(element: Element, handlers: PageHandlers) {
    this.#element = element;
    this.#handlers = handlers;
  }

  get isAway(): boolean {
    return !this.#element.isConnected || this.#element.ownerDocument.hidden;
  }

  tellNeighbours(): void {
    for (const other of neighbours) if (other !== this.#handlers) other.catchUp();
  }

  hostConnected(): void {
    const handlers = this.#handlers;
    const { absence, catchUp, catalogChanged, fullScreenChanged, scriptsHaveRun } = handlers;
    const page = this.#element.ownerDocument;
    const followVisibility = (): void => absence({ away: this.isAway });
    const timer = setTimeout(() => pageScriptsHaveRun() && scriptsHaveRun());
    const sight = new IntersectionObserver((entries) =>
      absence({ outOfSight: !entries.at(-1)!.isIntersecting }),
    );
    sight.observe(this.#element);
    neighbours.add(handlers);
    catalogWatchers.add(catalogChanged);
    this.#undo = [
      () => clearTimeout(timer),
      () => sight.disconnect(),
      () => neighbours.delete(handlers),
      () => catalogWatchers.delete(catalogChanged),
      listen(document, { DOMContentLoaded: scriptsHaveRun }),
      listen(page, { visibilitychange: followVisibility }),
      listen(this.#element, { fullscreenchange: fullScreenChanged }),
      listen(page.defaultView ?? page, {
        pagehide: () => absence({ away: true }),
        pageshow: followVisibility,
        focus: catchUp,
        storage: ({ key }) => (key?.startsWith(KEY_PREFIX) ?? true) && catchUp(),
      }),
    ];
    catalogChanged();
    fullScreenChanged();
    followVisibility();
  }

  hostDisconnected(): void {
    for (const undo of this.#undo.splice(0)) undo();
    this.#handlers.absence({ away: true });
  }
}

export function isFullScreen(element: Element): boolean {
  return (element.getRootNode() as Document | ShadowRoot).fullscreenElement === element;
}
