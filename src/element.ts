export type { Card, GameRecord, Layout, Move, PileId, Rules } from './engine/index.js';
export type { SolitaireEventMap } from './events.js';
export { SolitaireGame } from './solitaire-game.js';
export type { SolitaireText } from './view/text/english.js';
