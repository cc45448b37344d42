import type { History } from './history.js';
import type { Bookmark } from './bookmarks.js';
import type { SavedGame } from './saved-game.js';

/** All of a player's games and results, as they pass from one browser or release to another. */
export interface Contents {
  games: SavedGame[];
  /** By the name of the place. */
  places: Map<string, Bookmark[]>;
  /** By variant. */
  histories: Map<string, History>;
}
