import type { SolitaireGame } from '../solitaire-game.js';
import type { SolitaireText } from '../view/text/check-text.js';

const TAG = 'solitaire-game';

/** Hands a table to whichever copy of the element runs the page, now or when it arrives. */
export function register(language: string, text: Partial<SolitaireText>): void {
  const registry: CustomElementRegistry | undefined = globalThis.customElements;
  const handTo = (element: unknown): void =>
    (element as typeof SolitaireGame).defineText(language, text);

  // At once where possible, so that phrases which the host defines next are not overwritten.
  const defined = registry?.get(TAG);
  if (defined) handTo(defined);
  else void registry?.whenDefined(TAG).then(handTo);
}
