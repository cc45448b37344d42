export type { Card } from './cards.js';
export { deal } from './deal.js';
export { fromLayout, toLayout, type Layout } from './layout.js';
export { applyMove, legalMoves } from './moves.js';
export { isWon, type Move, type PileId, type Position } from './position.js';
export { replay, type GameRecord } from './record.js';
export type { Rules } from './rules.js';
export { defineVariant } from './variants.js';
