import { SolitaireGame } from './solitaire-game.js';

const TAG = 'solitaire-game';

/** Registers the tag. When the script is loaded twice, both copies get the class that runs it. */
export function defineElement(): typeof SolitaireGame {
  const registry: CustomElementRegistry | undefined = globalThis.customElements;
  const registered = registry?.get(TAG) as typeof SolitaireGame | undefined;
  if (!registered) registry?.define(TAG, SolitaireGame);
  return registered ?? SolitaireGame;
}
