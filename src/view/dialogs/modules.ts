import type { Dialog } from '../view-state.js';
import type { DialogModule } from './content.js';
import { question } from './question/question.js';
import { win } from './win/win.js';

export type ModuleName = Extract<Dialog, string> | 'question';

/**
 * Every dialog, by name, or the way to fetch it. Nothing else imports one. A game can be played to
 * its end with those that need no fetching.
 */
export const DIALOG_MODULES: Record<ModuleName, DialogModule | (() => Promise<DialogModule>)> = {
  question,
  win,
  waste: async () => (await import('./waste/waste.js')).waste,
  menu: async () => (await import('./menu/menu.js')).menu,
  rules: async () => (await import('./guides.js')).rules,
  games: async () => (await import('./guides.js')).games,
  calendar: async () => (await import('./calendar/calendar.js')).calendar,
};
