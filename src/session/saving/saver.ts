import { continueMoves } from '../../storage/move-text.js';
import type { Bookmark, PagePlace } from '../../storage/bookmarks.js';
import { isOlderCopy, isSameLine, type SavedGame } from '../../storage/saved-game.js';
import type { SiteData } from '../../storage/site-data.js';

/** What a bookmark says of the page, whichever game it marks. */
export type PageFacts = Omit<Bookmark, 'seed' | 'id'>;

/** Keeps one element's game on the shelf, and its place bookmarked. */
export class Saver {
  /** The game on the table as it was last read from the shelf or put there. */
  saved?: SavedGame;
  readonly #site: SiteData;
  #place?: PagePlace;
  #page: PageFacts = { variant: '' };
  /** The game that the place was last seen to show, to notice another tab's choice. */
  #shown?: SavedGame;

  constructor(site: SiteData) {
    this.#site = site;
  }

  /** Whether another tab has played the game on or given it up since it was saved here. */
  get changedElsewhere(): boolean {
    const { saved } = this;
    if (!saved) return false;
    const isOursOrOlder = (line: SavedGame): boolean =>
      line.givenUpAt === undefined && (isSameLine(line, saved) || isOlderCopy(line, saved));
    return !this.#site.shelf.linesOf(saved).some(isOursOrOlder);
  }

  moveTo(place: PagePlace | undefined, page: PageFacts): void {
    this.#place = place;
    this.#page = page;
    const shown = place ? this.#site.bookmarks.shownAt(place) : [];
    this.#shown = shown.find(({ variant }) => variant === page.variant)?.game;
  }

  /** Returns whether the place shows another game, or another point of one, than when last seen. */
  noteShown(game: SavedGame | undefined): boolean {
    const last = this.#shown;
    this.#shown = game;
    return !!game && !(last && isSameLine(game, last));
  }

  put(game: SavedGame): void {
    const last = this.saved;
    this.saved = last ? { ...game, moves: continueMoves(last.moves, game.moves) } : game;
    this.#site.shelf.put(this.saved, last);
  }

  markPlace(): void {
    const { seed, id } = this.saved ?? {};
    if (this.#place) this.#site.bookmarks.mark(this.#place, { ...this.#page, seed, id });
    this.#shown = this.saved;
  }
}
