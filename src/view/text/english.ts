import { calendarPhrases } from '../dialogs/calendar/phrases.js';
import { menuPhrases } from '../dialogs/menu/phrases.js';
import { questionPhrases } from '../dialogs/question/phrases.js';
import { rulesPhrases } from '../dialogs/rules/phrases.js';
import { wastePhrases } from '../dialogs/waste/phrases.js';
import { winPhrases } from '../dialogs/win/phrases.js';
import { advicePhrases } from './phrases/advice.js';
import { cardPhrases } from './phrases/cards.js';
import { newsPhrases } from './phrases/news.js';
import { noticePhrases } from './phrases/notices.js';
import { refusalPhrases } from './phrases/refusals.js';
import { toolbarPhrases } from './phrases/toolbar.js';

/** Every word that a player sees or hears. A `{name}` is filled in where the phrase is used. */
export const english = {
  ...cardPhrases,
  ...toolbarPhrases,
  ...newsPhrases,
  ...refusalPhrases,
  ...advicePhrases,
  ...noticePhrases,
  ...menuPhrases,
  ...calendarPhrases,
  ...rulesPhrases,
  ...winPhrases,
  ...wastePhrases,
  ...questionPhrases,
};

/** A table with every phrase in it. */
export type FullText = typeof english;

/** Phrases that the game no longer says. A host's table may have them, and they are passed over. */
export const UNUSED_PHRASES = [
  'confirmLeave',
  'confirmRestart',
  'countsAsLoss',
  'endsStreak',
  'certainWin',
] as const;

/** The table of text for one language. What it leaves out stays English. */
export type SolitaireText = Partial<FullText & Record<(typeof UNUSED_PHRASES)[number], unknown>>;
