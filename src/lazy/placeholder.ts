import { spaceStyles } from '../view/board/space.js';

const FAILURE_STYLES =
  '.failure{position:absolute;inset:0;margin:auto;padding:1em;font:inherit;width:fit-content;height:fit-content}';

/** A guess, since a diagram's height depends on its cards. */
const DIAGRAM_STYLES = ':host([mode=diagram i]) .strut::before{height:min(60cqw,300px)}';

let sheet: CSSStyleSheet | undefined;

function create(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

/** Keeps a game's space, and its place for Tab and a screen reader, until the element is defined. */
export class Placeholder {
  readonly #game: Element;
  readonly #root: ShadowRoot;
  readonly #frame = create('div', 'frame');
  readonly #button = create('button', 'unseen placeholder');

  constructor(game: Element, load: () => void) {
    if (!sheet)
      (sheet = new CSSStyleSheet()).replaceSync(spaceStyles + FAILURE_STYLES + DIAGRAM_STYLES);
    const onfocus = (): unknown => this.#button.matches('.failure') || load();
    Object.assign(this.#button, { textContent: 'Solitaire', lang: 'en', onfocus, onclick: load });
    this.#frame.append(create('div', 'strut'), this.#button);
    this.#game = game;
    this.#root = game.attachShadow({ mode: 'open' });
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
  }

  showFailure(error: unknown): void {
    this.#button.className = 'failure';
    this.#button.textContent = 'Solitaire could not be loaded. Try again';
    const detail = {
      variant: this.#game.getAttribute('variant') ?? '',
      seed: null,
      code: 'not-loaded',
      message: `The game could not be loaded: ${error}`,
    };
    const options = { detail, bubbles: true, composed: true };
    this.#game.dispatchEvent(new CustomEvent('game-error', options));
  }

  /** The space and the focus are handed over together, once the element has drawn itself. */
  async remove(): Promise<void> {
    const root = this.#root;
    const { updateComplete } = this.#game as Partial<HTMLElementTagNameMap['solitaire-game']>;
    const hadFocus = !!root.activeElement;
    this.#frame.remove();
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    await updateComplete;
    if (hadFocus) root.querySelector<HTMLElement>('.placeholder, [tabindex="0"]')?.focus();
  }
}
