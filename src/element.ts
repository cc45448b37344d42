export type { Card, GameRecord, Layout, Move, PileId, Rules } from './engine.js';
export type { SolitaireEventMap } from './events.js';
export { SolitaireGame } from './solitaire-game.js';
export type { SolitaireText } from './view/text/english.js';
