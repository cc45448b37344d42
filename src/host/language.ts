import type { ReactiveController } from 'lit';
import type { BoardModel, ViewAccess } from '../view/model.js';
import { fetchLanguage, textWatchers, wordsFor } from '../view/text/languages.js';
import type { Words } from '../view/text/words.js';
import type { ViewStore } from '../view/view-store.js';
import { MAX_WORD_LENGTH } from './attributes.js';

/** The element, then the host of each shadow root that it is inside. */
function selfAndHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...selfAndHosts(host)] : [element];
}

/** Keeps the words in the language of the nearest `lang`. */
export class Language implements ReactiveController {
  /** The nearest `lang`, as it is written. */
  tag = '';
  words: Words = wordsFor('');
  readonly #element: Element;
  readonly #view: ViewAccess<BoardModel>;
  readonly #store: ViewStore;
  #observer?: MutationObserver;

  constructor(element: Element, view: ViewAccess<BoardModel>, store: ViewStore) {
    this.#element = element;
    this.#view = view;
    this.#store = store;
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
    this.tag = nearest?.getAttribute('lang') ?? '';
    const tag = this.tag.length > MAX_WORD_LENGTH ? '' : this.tag.trim();
    const file = fetchLanguage(tag);
    this.words = wordsFor(tag);
    this.#store.set({});
    if (file) this.#view.load(file, this.#choose, () => this.#store.offerRetry(this.#choose));
  };
}
