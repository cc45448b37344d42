import { SolitaireGame as ThisCopy } from './solitaire-game.js';

export type {
  Card,
  GameRecord,
  GameState,
  Hint,
  Layout,
  Move,
  PileId,
  PlayerData,
  Rules,
  SolitaireEventMap,
  SolitaireText,
  Statistics,
  Theme,
} from './element.js';

const TAG = 'solitaire-game';
const registry: CustomElementRegistry | undefined = globalThis.customElements;
const registered = registry?.get(TAG) as typeof ThisCopy | undefined;
if (!registered) registry?.define(TAG, ThisCopy);

// When the script is loaded twice, both copies must speak to the one that runs the elements.
export const SolitaireGame: typeof ThisCopy = registered ?? ThisCopy;
export type SolitaireGame = ThisCopy;

/** Adds a game of your own. Throws, naming the cause, if its rules cannot work. */
export const defineVariant: typeof ThisCopy.defineVariant = SolitaireGame.defineVariant;
