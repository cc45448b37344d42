import type { ViewModel } from '../../model.js';
import type { Feedback, OwnState } from '../content.js';

export interface MenuState {
  /** The chapter that is scrolled into view, counted from 0. */
  chapter: number;
  /** How many unfinished games are listed, once the player has asked for more. */
  gamesListed: number;
  feedback: Partial<Record<'copy' | 'text' | 'backup', Feedback>>;
}

/** What each section of the menu is drawn from. */
export type MenuModel = ViewModel & { menu: OwnState<MenuState> };
