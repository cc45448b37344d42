import type { CSSResult } from 'lit';
import type { Card } from '../engine/cards.js';
import type { GameTitle } from '../engine/ruleset.js';
import type { Snapshot } from '../session/snapshot.js';
import type { Actions } from './actions.js';
import type { Theme } from './board/theme-names.js';
import type { Phrase, Words } from './text/words.js';
import type { ViewState } from './view-state.js';

/** What the host's attributes say about how the game is shown. */
export interface Appearance {
  theme: Theme;
  /** The looks that the player may choose instead. */
  themes: Theme[];
  toolbar: boolean;
  /** The cards are drawn even while the game is far from view. */
  eager: boolean;
  /** The address of the host's own picture for a card. */
  cardImage?: (card: Card) => string | undefined;
  /** The code in the visitor's link, if it does not name the deal that it seems to. */
  brokenLink?: { code: string; phrase: Phrase };
}

/** What the view needs the page and the browser to do. */
export interface PageServices {
  /** Undefined where the browser does not allow full screen. */
  toggleFullScreen?: () => void;
  /** All that is stored. Undefined when the host has turned storage off. */
  exportData?: () => object;
  /** The address that links to deals are made from. Undefined if the host wants codes instead. */
  linkAddress(): string | undefined;
}

/** All that the board is a function of, and the actions that its controls call. */
export interface BoardModel {
  readonly snapshot: Snapshot;
  readonly state: ViewState;
  readonly words: Words;
  readonly appearance: Appearance;
  readonly actions: Actions;
  /** All the games that are defined, in the order of the menu. */
  knownGames(): GameTitle[];
}

/** The same, with what only the tools and dialogs need. */
export interface ViewModel extends BoardModel {
  readonly page: PageServices;
}

/** How a controller reaches the view as it is now. */
export interface ViewAccess<Model = ViewModel> {
  model(): Model;
  root(): ShadowRoot;
  /** The page's elements that the game is drawn inside, from the nearest out. */
  ancestors(): Element[];
  /** Whether any of the game is on the screen. */
  isInSight(): boolean;
  /** Adds styles to the shadow root, unless it has them. */
  addStyles(styles: readonly CSSResult[]): void;
  /** Waits for a file, and then draws again. The host's page is told if it does not come. */
  load<Module>(file: Promise<Module>, use: (module: Module) => void, failed: () => void): void;
}
