import { css, type ReactiveController } from 'lit';
import { listen } from '../../input/listen.js';
import type { BoardModel, ViewAccess } from '../../view/model.js';
import { layOver, type Color } from './colors.js';
import { paletteFor, type PageColors } from './palette.js';
import { themeOf } from '../../view/board/look.js';

const SLOT = 'link-sample';

// The sensor takes its colours from the page. Its transition ends whenever one of them has changed.
const styles = css`
  .sensor,
  .sensor > i {
    position: absolute;
    visibility: hidden;
  }

  .sensor {
    background-color: var(--solitaire-panel, #0000);
    border-top-color: var(--solitaire-accent, #0000);
    border-bottom-color: var(--solitaire-panel-text, #0000);
    transition: 1ms;
    transition-property: color, background-color, border-color;
  }

  :host(:fullscreen) .frame:has(.blend) {
    background: var(--page-background);
  }

  .blend .home-tray,
  .blend .pile.in-home {
    background: color-mix(in srgb, var(--trim) 9%, transparent);
  }

  /* With no table, a dark veil would be a grey box on the page. */
  .blend .veil:not(.paused) {
    background: color-mix(in srgb, var(--page-background) 65%, transparent);
  }

  .blend .panel {
    --edge: color-mix(in srgb, currentColor 22%, transparent);
  }

  .blend .panel * {
    --edge: var(--solitaire-card-edge, #0003);
  }
`;

/** Keeps the `blend` theme in the colours of the page, whenever and however those change. */
export class Blend implements ReactiveController {
  readonly #view: ViewAccess<BoardModel>;
  readonly #sensor = Object.assign(document.createElement('div'), { className: 'sensor' });
  /** The browser reads any colour that this is given, and writes it back in sRGB. */
  readonly #converter = document.createElement('i');
  #isOn = false;
  #isStale = true;
  #stopWatching?: () => void;
  #palette: Record<string, string> = {};
  #painted?: HTMLElement | null;

  constructor(view: ViewAccess<BoardModel>) {
    this.#view = view;
    const slot = Object.assign(document.createElement('slot'), { name: SLOT });
    this.#sensor.append(this.#converter, slot);
    this.#sensor.addEventListener('transitionend', this.#follow);
    view.addStyles([styles]);
    view.root().prepend(this.#sensor);
  }

  hostConnected(): void {
    const { host } = this.#view.root();
    // A switch may change the background or the links, and leave the text as it is.
    const switches = new MutationObserver(this.#notice);
    for (const node of [host, ...this.#view.ancestors()])
      switches.observe(node, { attributes: true });
    const page = host.ownerDocument;
    switches.observe(page.head, { attributes: true, childList: true, subtree: true });
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    const stopOnScheme = listen(scheme, { change: this.#notice });
    const stopOnSheets = listen(page.head, { load: this.#notice }, true);
    const stopListening = listen(page, {
      transitionend: ({ target }) => (target as Node).contains(host) && this.#notice(),
    });
    this.#stopWatching = () => {
      switches.disconnect();
      stopOnScheme();
      stopOnSheets();
      stopListening();
    };
    this.#follow();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  hostUpdate(): void {
    this.#isOn = themeOf(this.#view.model()) === 'blend';
    if (this.#isStale) this.#follow();
  }

  hostUpdated(): void {
    const node = this.#outermost();
    if (node !== this.#painted) this.#paint(node);
  }

  /** Some pages change an attribute as they scroll. A game that is out of sight lets that pass. */
  readonly #notice = (): void => {
    if (this.#view.isInSight()) this.#follow();
    else this.#isStale = true;
  };

  readonly #follow = (): void => {
    const root = this.#view.root();
    // An element that is not displayed may have no styles to read.
    this.#isStale = !this.#isOn || !getComputedStyle(this.#sensor).color;
    if (this.#isStale) return;
    this.#palette = paletteFor(this.#readPage(root.host));
    this.#paint(this.#outermost());
  };

  /** A diagram has no frame. */
  #outermost(): HTMLElement | null {
    return this.#view.root().querySelector('.frame, .still');
  }

  #paint(node: HTMLElement | null): void {
    this.#painted = node;
    for (const [name, value] of Object.entries(this.#palette)) node?.style.setProperty(name, value);
  }

  #readPage(host: Element): PageColors {
    const ifSet = (name: string): Color | undefined => {
      const color = this.#parse(`var(${name}, #0000)`);
      return color[3] ? color : undefined;
    };
    return {
      text: this.#parse(getComputedStyle(host).color),
      link: this.#linkColor(host),
      background: this.#background(host),
      accent: ifSet('--solitaire-accent'),
      panel: ifSet('--solitaire-panel'),
      panelText: ifSet('--solitaire-panel-text'),
    };
  }

  /** The page's rules for links reach only its own nodes, so it is lent one for a moment. */
  #linkColor(host: Element): Color {
    const paragraph = Object.assign(document.createElement('p'), { slot: SLOT });
    const link = Object.assign(document.createElement('a'), { href: '#' });
    host.appendChild(paragraph).append(link);
    const { color } = getComputedStyle(link);
    paragraph.remove();
    return this.#parse(color);
  }

  #background(host: Element): Color | undefined {
    const layers: Color[] = [];
    for (const box of [host, ...this.#view.ancestors()]) {
      const { backgroundColor, backgroundImage } = getComputedStyle(box);
      layers.unshift(this.#parse(backgroundColor));
      if (layers[0][3] === 1) break;
      if (backgroundImage !== 'none') return undefined;
    }
    return layers.reduce((under, over) => layOver(under, over), this.#parse('Canvas'));
  }

  /** What is no colour, such as a gradient, comes out as transparent. */
  #parse(text: string): Color {
    this.#converter.style.backgroundColor = `color-mix(in srgb, ${text}, ${text})`;
    const { backgroundColor } = getComputedStyle(this.#converter);
    const figures = backgroundColor.match(/-?[\d.]+(e-\d+)?/g) ?? [];
    const [red, green, blue, opacity = 1] = figures.map((each) => Math.max(0, Math.min(+each, 1)));
    return [red, green, blue, opacity];
  }
}
