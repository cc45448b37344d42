import type { Documents, Format } from './documents.js';
import { isGameId, isSeed, isText, isVariantId, itemsOf, optional, pick } from './fields.js';
import type { Room } from './room.js';
import { isUnfinished, type SavedGame } from './saved-game.js';
import type { Shelf } from './shelf.js';

export const PLACES = 'place:';
const MAX_BOOKMARKS = 200;

/** Where an element is. */
export interface PagePlace {
  /** The page's path, query and route, then the element's id and number. */
  address: string;
  /** The host's own name for the place, which holds on every page. */
  storageKey?: string;
}

/** Which game of one variant a place last showed. Losing a bookmark loses no game. */
export interface Bookmark {
  variant: string;
  /** The game's name. A deal that nobody has moved in or chosen is not saved, and has none. */
  seed?: string;
  id?: string;
  /** Which deal the page itself asked for at the time. */
  page?: string;
  /** The variant that the page itself asked for, if it was another. */
  pageVariant?: string;
}

/** A bookmark with its game, unless that has been given up or is gone. */
export interface Shown extends Bookmark {
  game?: SavedGame;
  /** It was made at another address with the same path, which may be another page altogether. */
  isBorrowed?: boolean;
}

export function checkBookmarks(list: unknown): Bookmark[] {
  return itemsOf('bookmarks', list, MAX_BOOKMARKS).map((bookmark) =>
    pick<Bookmark>(bookmark, {
      variant: isVariantId,
      seed: optional(isSeed),
      id: optional(isGameId),
      page: optional(isText),
      pageVariant: optional(isVariantId),
    }),
  );
}

const FORMAT: Format<{ bookmarks: Bookmark[] }> = {
  version: 1,
  open: ({ bookmarks }) => ({ bookmarks: checkBookmarks(bookmarks) }),
};

export function nameOfPlace({ address, storageKey }: PagePlace): string {
  return storageKey ? `key:${storageKey}` : address;
}

/** An address with its query left empty, and with no query at all, which names the whole path. */
function pathNamesOf(name: string): { bare: string; path: string } | undefined {
  if (name.startsWith('key:')) return undefined;
  const path = name.replace(/\?[^#]*/g, '');
  return { bare: path.replace('#', '?#'), path };
}

function firstOfEachVariant<Item extends Bookmark>(list: Item[]): Item[] {
  return list.filter((item) => list.find(({ variant }) => variant === item.variant) === item);
}

/** For each place on the site, its bookmarks, the latest first. */
export class Bookmarks {
  readonly #documents: Documents;
  readonly #room: Room;
  readonly #shelf: Shelf;

  constructor(documents: Documents, room: Room, shelf: Shelf) {
    this.#documents = documents;
    this.#room = room;
    this.#shelf = shelf;
  }

  /**
   * What a place last showed of each variant, the latest first. An address with no unfinished game
   * of its own goes by its path, and a storage key that is new goes by its address.
   */
  shownAt(place: PagePlace): Shown[] {
    const name = nameOfPlace(place);
    const own = this.#shown(name);
    if (place.storageKey && !own.length) return this.#shown(place.address);
    const atPath = this.#readPath(name).map((bookmark) => ({
      ...this.#withGame(bookmark),
      isBorrowed: !own.some(
        ({ variant, id }) => variant === bookmark.variant && id === bookmark.id,
      ),
    }));
    const latestFirst = isUnfinished(own[0]?.game) ? [...own, ...atPath] : [...atPath, ...own];
    return firstOfEachVariant(latestFirst).map(
      (shown) =>
        own.find(({ variant, game }) => variant === shown.variant && isUnfinished(game)) ?? shown,
    );
  }

  /** Nothing is stored for a visitor who only looks, so one with no game can only replace others. */
  mark(place: PagePlace, bookmark: Bookmark): void {
    if (!bookmark.id && !this.shownAt(place).length) return;
    if (place.storageKey && !this.#read(nameOfPlace(place)).length) {
      // A new key takes its address's bookmarks away, so that no second key finds the same games.
      this.#write(nameOfPlace(place), this.#read(place.address));
      this.#room.write(PLACES + place.address, FORMAT);
    }
    this.#change(nameOfPlace(place), (list) => [bookmark, ...list]);
  }

  /** Every place's bookmarks that have a game. */
  all(): Record<string, Bookmark[]> {
    return Object.fromEntries(this.#names().map((name) => [name, this.#withGames(name)]));
  }

  /** Takes in another device's bookmarks. Where both have one, the game played last is shown. */
  merge(name: string, bookmarks: Bookmark[]): void {
    const timeOf = ({ game }: Shown): number => game?.playedAt ?? -Infinity;
    const others = bookmarks.map((bookmark) => this.#withGame(bookmark));
    this.#change(name, (list) => {
      const own = list.map((bookmark) => this.#withGame(bookmark));
      const news = others.filter((theirs) => {
        const ours = own.find(({ variant }) => variant === theirs.variant);
        return ours ? isUnfinished(theirs.game) && timeOf(theirs) > timeOf(ours) : theirs.game;
      });
      return news.length ? [...news, ...own].sort((a, b) => timeOf(b) - timeOf(a) || 0) : list;
    });
  }

  /** Forgets the places whose games have all left the shelf. */
  prune(): void {
    const isOnShelf = ({ id, ...name }: Bookmark): boolean =>
      !!id && this.#shelf.linesOf({ ...name, id }).length > 0;
    for (const name of this.#names()) {
      if (!this.#read(name).some(isOnShelf)) this.#room.write(PLACES + name, FORMAT);
    }
  }

  #names(): string[] {
    return this.#documents.keys(PLACES).map((key) => key.slice(PLACES.length));
  }

  #withGames(name: string): Bookmark[] {
    return this.#read(name).filter((bookmark) => this.#withGame(bookmark).game);
  }

  #shown(name: string): Shown[] {
    return this.#read(name).map((bookmark) => this.#withGame(bookmark));
  }

  #withGame(bookmark: Bookmark): Shown {
    const { id } = bookmark;
    const lines = id ? this.#shelf.linesOf({ ...bookmark, id }) : [];
    return { ...bookmark, game: lines.find(({ givenUpAt }) => givenUpAt === undefined) };
  }

  #read(name: string): Bookmark[] {
    return this.#documents.read(PLACES + name, FORMAT)?.bookmarks ?? [];
  }

  /** Until a query has been seen at a path, its bare address speaks for it, which saves room. */
  #readPath(name: string): Bookmark[] {
    const names = pathNamesOf(name);
    if (!names) return [];
    const atPath = this.#read(names.path);
    return atPath.length ? atPath : this.#read(names.bare);
  }

  /** Changes the bookmarks of a place, and those of its path. */
  #change(name: string, update: (list: Bookmark[]) => Bookmark[]): void {
    const names = pathNamesOf(name);
    if (names && (name !== names.bare || this.#read(names.path).length)) {
      this.#write(names.path, update(this.#readPath(name)));
    }
    this.#write(name, update(this.#read(name)));
  }

  #write(name: string, list: Bookmark[]): void {
    const bookmarks = checkBookmarks(firstOfEachVariant(list).slice(0, MAX_BOOKMARKS));
    if (bookmarks.length) this.#room.write(PLACES + name, FORMAT, { bookmarks });
  }
}
