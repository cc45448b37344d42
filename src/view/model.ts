import type { Card } from '../engine/cards.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { NamedDeal } from '../games/read-deal.js';
import type { Snapshot } from '../session/snapshot.js';
import type { Actions } from './actions.js';
import type { Theme } from './board/themes.js';
import type { Phrase, Words } from './text/words.js';
import type { ViewState } from './view-state.js';

/** What the host's attributes say about how the game is shown. */
export interface Appearance {
  theme: Theme;
  toolbar: boolean;
  /** The address of the host's own picture for a card. */
  cardImage?: (card: Card) => string | undefined;
  /** The code in the visitor's link, if it does not name the deal that it seems to. */
  brokenLink?: { code: string; phrase: Phrase };
}

/** What the view needs the page and the browser to do. */
export interface PageServices {
  /** Undefined where the browser does not allow full screen. */
  toggleFullScreen?: () => void;
  /** A deal as it is passed on: a link if the host wants links, and otherwise its code. */
  addressOf(ruleset: Ruleset, seed: string): string;
  /** The deal in what a player has typed. Throws, naming the cause, if there is none. */
  readDeal(typed: string, current: Ruleset): NamedDeal;
  /** Hands the player a file with all that is stored. Undefined when the host has turned storage off. */
  saveBackup?: () => void;
  /** All the games that are defined, in the order of the menu. */
  knownGames(): Ruleset[];
}

/** All that the view is a function of, and the actions that its controls call. */
export interface ViewModel {
  readonly snapshot: Snapshot;
  readonly state: ViewState;
  readonly words: Words;
  readonly appearance: Appearance;
  readonly actions: Actions;
  readonly page: PageServices;
}

/** How a controller reaches the view as it is now. */
export interface ViewAccess {
  model(): ViewModel;
  root(): ShadowRoot;
}
