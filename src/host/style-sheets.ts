import type { CSSResult, CSSResultOrNative, LitElement, ReactiveController } from 'lit';

/** A style sheet belongs to one document, so an element that moves to another needs new ones. */
function sheetFor(view: Window & typeof globalThis, style: CSSResultOrNative): CSSStyleSheet {
  const own = (style as CSSResult).styleSheet ?? (style as CSSStyleSheet);
  if (view === window) return own;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(
    (style as CSSResult).cssText ?? [...own.cssRules].map((rule) => rule.cssText).join(''),
  );
  return sheet;
}

/** Gives the shadow root each style when it is first needed. Other people's sheets stay last. */
export class StyleSheets implements ReactiveController {
  readonly #host: LitElement;
  readonly #styles = new Set<CSSResult>();
  /** The sheets that were made from those. */
  #own: CSSStyleSheet[] = [];
  #view?: Window | null;

  constructor(host: LitElement) {
    this.#host = host;
  }

  add(styles: readonly CSSResult[]): void {
    const added = styles.filter((style) => !this.#styles.has(style));
    for (const style of added) this.#styles.add(style);
    const view = this.#host.ownerDocument.defaultView;
    if (!added.length || !view || view !== this.#view) return;
    const root = this.#host.shadowRoot!;
    const others = root.adoptedStyleSheets.filter((sheet) => !this.#own.includes(sheet));
    this.#own.push(...added.map((style) => sheetFor(view, style)));
    root.adoptedStyleSheets = [...this.#own, ...others];
  }

  /** A browser drops the sheets of an element that moves to another document. */
  hostConnected(): void {
    const view = this.#host.ownerDocument.defaultView;
    const root = this.#host.shadowRoot!;
    if (!view || (view === this.#view && root.adoptedStyleSheets.length)) return;
    const { elementStyles } = this.#host.constructor as typeof LitElement;
    const ofSubclass = elementStyles.map((style) => sheetFor(view, style));
    this.#view = view;
    this.#own = [...this.#styles].map((style) => sheetFor(view, style));
    root.adoptedStyleSheets = [...this.#own, ...ofSubclass, ...root.adoptedStyleSheets];
  }
}
