import type { Documents, Format } from './documents.js';
import { itemsOf } from './fields.js';
import type { Room } from './room.js';
import {
  checkSavedGame,
  isSameLine,
  withLine,
  type GameName,
  type SavedGame,
} from './saved-game.js';

export const SHELF = 'games:';

/** Games are filed by their deal, so that any page can find one without a search. */
function keyOf({ variant, seed, id }: GameName): string {
  return seed === undefined ? `${SHELF}${variant}/${id}` : `${SHELF}${variant}:${seed}`;
}

/** The key already names the variant and the seed, so the value leaves them out. */
function formatAt(key: string): Format<{ games: object[] }> {
  const [, variant, seed] = /^([^:/]*)(?::(.*))?/s.exec(key.slice(SHELF.length))!;
  return {
    version: 2,
    open: ({ games }) => ({
      games: itemsOf('games', games).map((game) =>
        checkSavedGame({ ...(game as object), variant, seed }),
      ),
    }),
  };
}

/** Every saved game of the site, whichever page it was played on. */
export class Shelf {
  readonly #documents: Documents;
  readonly #room: Room;

  constructor(documents: Documents, room: Room) {
    this.#documents = documents;
    this.#room = room;
  }

  /** The games of one deal, the one saved last first. */
  ofDeal(variant: string, seed: string): SavedGame[] {
    return this.#read(keyOf({ variant, seed, id: '' }));
  }

  /** The ways in which one game has been played on, the one saved last first. */
  linesOf(name: GameName): SavedGame[] {
    return this.#read(keyOf(name)).filter(({ id }) => id === name.id);
  }

  all(): SavedGame[] {
    return this.#documents.keys(SHELF).flatMap((key) => this.#read(key));
  }

  /** Adds a line of play, in the place of the copy that it grew from if that is still there. */
  put(game: SavedGame, grewFrom?: SavedGame): void {
    this.#change(game, (lines) =>
      withLine(
        lines.filter((line) => !(grewFrom && isSameLine(line, grewFrom))),
        game,
      ),
    );
  }

  /** Adds a line from another device or release, behind any that was played later. */
  merge(game: SavedGame): void {
    this.#change(game, (lines) => withLine(lines, game).sort((a, b) => b.playedAt - a.playedAt));
  }

  markGivenUp(game: SavedGame, givenUpAt: number): void {
    this.#change(game, (lines) =>
      lines.map((line) => (isSameLine(line, game) ? { ...line, givenUpAt } : line)),
    );
  }

  remove(game: SavedGame): void {
    this.#change(game, (lines) => lines.filter((line) => !isSameLine(line, game)));
  }

  /** For a game whose deal or moves turn out to be impossible. */
  setAside(game: SavedGame, error: unknown): void {
    const key = keyOf(game);
    const others = this.#read(key).filter((line) => !isSameLine(line, game));
    this.#documents.setAside(key, error);
    if (others.length) this.#write(key, others);
  }

  #read(key: string): SavedGame[] {
    return (this.#documents.read(key, formatAt(key))?.games ?? []) as SavedGame[];
  }

  #change(name: GameName, update: (lines: SavedGame[]) => SavedGame[]): void {
    const key = keyOf(name);
    this.#write(key, update(this.#read(key)));
  }

  #write(key: string, lines: SavedGame[]): void {
    const games = lines.map(({ variant, seed, ...rest }) => rest);
    this.#room.write(key, formatAt(key), games.length ? { games } : undefined);
  }
}
