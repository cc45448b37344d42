import { defineElement } from './define.js';
import './element.js';
import type { SolitaireGame as ThisCopy } from './solitaire-game.js';

export type {
  Card,
  ExtendedRules,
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

export const SolitaireGame: typeof ThisCopy = defineElement();
export type SolitaireGame = ThisCopy;

/** Adds a game of your own. Throws, naming the cause, if its rules cannot work. */
export const defineVariant: typeof ThisCopy.defineVariant = SolitaireGame.defineVariant;
