import { interactionCode } from './host/interaction-starter.js';
import { Interaction } from './host/interaction.js';
import './host/more-games.js';
import './host/offer-modes.js';
import './storage/import.js';

interactionCode.loaded = Interaction;

export type { Card, ExtendedRules, GameRecord, Layout, Move, PileId, Rules } from './engine.js';
export type { SolitaireEventMap } from './events.js';
export type { Hint } from './session/advice/advice.js';
export type { GameState } from './session/snapshot.js';
export { SolitaireGame } from './solitaire-game.js';
export type { PlayerData } from './storage/backup.js';
export type { Statistics } from './storage/statistics.js';
export type { Theme } from './view/board/theme-names.js';
export type { SolitaireText } from './view/text/check-text.js';
