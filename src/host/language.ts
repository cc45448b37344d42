import type { ReactiveController } from 'lit';
import type { Screen } from '../view/screen.js';
import { textWatchers, wordsFor } from '../view/text/languages.js';

/** The element, then the host of each shadow root that it is inside. */
function selfAndHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...selfAndHosts(host)] : [element];
}

/** Keeps the screen's words in the language of the nearest `lang`. */
export class Language implements ReactiveController {
  readonly #element: Element;
  readonly #screen: Screen;
  #observer?: MutationObserver;

  constructor(element: Element, screen: Screen) {
    this.#element = element;
    this.#screen = screen;
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#choose);
    for (const element of selfAndHosts(this.#element)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    textWatchers.add(this.#choose);
    this.#choose();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    textWatchers.delete(this.#choose);
  }

  readonly #choose = (): void => {
    const nearest = selfAndHosts(this.#element)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    this.#screen.words = wordsFor(nearest?.getAttribute('lang') ?? '');
    this.#screen.redraw();
  };
}
