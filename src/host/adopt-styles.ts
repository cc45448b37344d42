import type { CSSResult, CSSResultOrNative } from 'lit';

/** A style sheet belongs to one document, so an element that moves to another needs new ones. */
export function adoptStylesIn(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map((style) => {
    const own = (style as CSSResult).styleSheet ?? (style as CSSStyleSheet);
    if (view === window) return own;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(
      (style as CSSResult).cssText ?? [...own.cssRules].map((rule) => rule.cssText).join(''),
    );
    return sheet;
  });
}
