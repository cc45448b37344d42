import type { ReactiveController } from 'lit';
import { listen } from '../input/listen.js';
import { isNearView, observeNearView } from './near-view.js';

interface Owner {
  element: Element;
  redraw(): void;
  /** A page is printed as it stands, with no wait for an update. */
  drawNow(): void;
}

/** Knows whether the reader has come to the game. Until then, no cards are drawn. */
export class Arrival implements ReactiveController {
  readonly #owner: Owner;
  #hasCome = false;
  #needsLook = false;
  #placeholderHadFocus = false;
  #stopWatching?: () => void;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  readonly arrive = (): void => {
    if (this.#hasCome) return;
    this.#hasCome = true;
    this.#stopWatching?.();
    this.#owner.redraw();
  };

  /** Whether the board is to be drawn. Once it is, it stays. */
  check(isEager: boolean): boolean {
    const { element } = this.#owner;
    if (isEager || (this.#needsLook && isNearView(element))) this.arrive();
    this.#needsLook = false;
    this.#placeholderHadFocus = !!element.shadowRoot!.activeElement?.matches('.placeholder');
    return this.#hasCome;
  }

  hostUpdated(): void {
    const root = this.#owner.element.shadowRoot!;
    if (!this.#placeholderHadFocus || root.activeElement) return;
    const tabStop = root.querySelector<HTMLElement>('[tabindex="0"]');
    (tabStop ?? root.querySelector<HTMLElement>('.board'))!.focus();
  }

  hostConnected(): void {
    if (this.#hasCome) return;
    const { element, drawNow } = this.#owner;
    const page = element.ownerDocument;
    const observer = observeNearView(page, this.arrive);
    observer.observe(element);
    const beforeprint = (): void => {
      this.arrive();
      drawNow();
    };
    const stopListening = listen(page.defaultView ?? page, { beforeprint });
    this.#needsLook = true;
    this.#stopWatching = () => {
      observer.disconnect();
      stopListening();
    };
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }
}
