import { boardPhrases } from './phrases/board.js';
import { cardPhrases } from './phrases/cards.js';
import { toolbarPhrases } from './phrases/toolbar.js';

/** The English that a board needs before anyone has touched it. */
export const firstPhrases = { ...boardPhrases, ...cardPhrases, ...toolbarPhrases };
