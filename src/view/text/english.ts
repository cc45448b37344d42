import { calendarPhrases } from '../dialogs/calendar/phrases.js';
import { gamesPhrases } from '../dialogs/games/phrases.js';
import { menuPhrases } from '../dialogs/menu/phrases.js';
import { questionPhrases } from '../dialogs/question/phrases.js';
import { rulesPhrases } from '../dialogs/rules/phrases.js';
import { wastePhrases } from '../dialogs/waste/phrases.js';
import { winPhrases } from '../dialogs/win/phrases.js';
import { firstPhrases } from './first-phrases.js';
import { advicePhrases } from './phrases/advice.js';
import { modePhrases } from './phrases/modes.js';
import { newsPhrases } from './phrases/news.js';
import { noticePhrases } from './phrases/notices.js';
import { refusalPhrases } from './phrases/refusals.js';

/** Every word that a player sees or hears. A `{name}` is filled in where the phrase is used. */
export const english = {
  ...firstPhrases,
  ...newsPhrases,
  ...refusalPhrases,
  ...advicePhrases,
  ...noticePhrases,
  ...modePhrases,
  ...menuPhrases,
  ...gamesPhrases,
  ...calendarPhrases,
  ...rulesPhrases,
  ...winPhrases,
  ...wastePhrases,
  ...questionPhrases,
};

/** A table with every phrase in it. */
export type FullText = typeof english;
