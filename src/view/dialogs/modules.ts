import type { Dialog } from '../view-state.js';
import { calendar } from './calendar/calendar.js';
import type { DialogModule } from './content.js';
import { menu } from './menu/menu.js';
import { question } from './question/question.js';
import { rules } from './rules/rules.js';
import { waste } from './waste/waste.js';
import { win } from './win/win.js';

export type ModuleName = Extract<Dialog, string> | 'question';

/** Every dialog, by name. Nothing else imports one. */
export const DIALOG_MODULES: Record<ModuleName, DialogModule> = {
  question,
  win,
  waste,
  menu,
  rules,
  calendar,
};
