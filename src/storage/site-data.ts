import { OnDemand } from '../engine/on-demand.js';
import type { Contents } from './contents.js';
import { SET_ASIDE, type Documents } from './documents.js';
import { earlierSaveKey, isEarlierKey } from './earlier/keys.js';
import type { History } from './history.js';
import { nameOfPlace, Bookmarks, PLACES, type PagePlace } from './bookmarks.js';
import { ResultBook } from './result-book.js';
import { endsLine, unite, type Result } from './results.js';
import { MAX_SHELF_CHARACTERS, Room } from './room.js';
import { isUnfinished, type SavedGame } from './saved-game.js';
import { Shelf, SHELF } from './shelf.js';

/** How many of the latest games that were given up can be brought back. */
const MAX_GIVEN_UP = 5;
/** Games that are won or have no moves are kept only so that their page can show them again. */
const MAX_SPARE_GAMES = 50;
const MINUTE_MS = 60_000;
const MAX_SET_ASIDE = 50;
/** Clearing the oldest games leaves about this much, so that the player is not asked again soon. */
const CLEARED_CHARACTERS = 0.9 * MAX_SHELF_CHARACTERS;

/** import.ts, which few visitors need. */
export const importer = new OnDemand<{
  importBackup(documents: Documents, site: SiteData, input: unknown): void;
  migrate(documents: Documents, site: SiteData): void;
}>();

const lastPlayedFirst = (a: SavedGame, b: SavedGame): number =>
  b.playedAt - a.playedAt || (a.id < b.id ? -1 : 1);

/** The games that a player can go back to, the latest first. */
export interface GameList {
  unfinished: SavedGame[];
  givenUp: SavedGame[];
}

function listOf(games: SavedGame[], now: number): GameList {
  // A time in the future was read from a wrong clock, and must not push out what is really new.
  const timeOf = ({ givenUpAt = 0 }: SavedGame): number =>
    givenUpAt > now + MINUTE_MS ? 0 : givenUpAt;
  return {
    unfinished: games.filter(isUnfinished).sort(lastPlayedFirst),
    givenUp: games
      .filter(({ givenUpAt }) => givenUpAt !== undefined)
      .sort((a, b) => timeOf(b) - timeOf(a) || lastPlayedFirst(a, b))
      .slice(0, MAX_GIVEN_UP),
  };
}

interface Standing {
  isWon: boolean;
  result?: Result;
  /** When it was given up under an earlier release. */
  lostAt?: number;
}

function standingsIn(history: History): (id: string) => Standing {
  const results = unite(history.results);
  const outcomes = new Map(history.earlier.outcomes);
  return (id) => {
    const [result, earlier] = [results.get(id), outcomes.get(id)];
    const isWon = (['won', 'shown'] as const).some(
      (outcome) => result?.outcome === outcome || earlier?.[outcome] !== undefined,
    );
    return { isWon, result, lostAt: earlier?.lost };
  };
}

/** The site's shelf, places and results, and all the work that reads the whole of them. */
export class SiteData {
  /** An earlier release has stored something, which stays as it is until it can be read. */
  awaitsImporter = false;
  readonly shelf: Shelf;
  readonly bookmarks: Bookmarks;
  readonly book: ResultBook;
  readonly #documents: Documents;
  readonly #room: Room;
  readonly #time: () => number;

  constructor(documents: Documents, context: { time(): number; randomName(): string }) {
    this.#documents = documents;
    this.#time = context.time;
    this.#room = new Room(documents);
    this.shelf = new Shelf(documents, this.#room);
    this.bookmarks = new Bookmarks(documents, this.#room, this.shelf);
    this.book = new ResultBook(documents, context);
  }

  get isCrowded(): boolean {
    return this.#room.characters > MAX_SHELF_CHARACTERS;
  }

  /** Takes in whatever an earlier release has stored. */
  migrate(): void {
    const { loaded } = importer;
    this.awaitsImporter = !loaded && this.#documents.keys('').some(isEarlierKey);
    loaded?.migrate(this.#documents, this);
  }

  /** The same, but without a search of every key unless something suggests that it is needed. */
  migrateFor(variant: string, place?: PagePlace): void {
    const isOldSaveHere =
      place && this.#documents.text(earlierSaveKey(variant, nameOfPlace(place))) !== null;
    if (isOldSaveHere || !this.#room.isInUse) this.migrate();
  }

  list(): GameList {
    this.migrate();
    return listOf(this.shelf.all(), this.#time());
  }

  contents(): Contents {
    this.migrate();
    this.tidy();
    return {
      games: this.shelf.all().sort(lastPlayedFirst).reverse(),
      places: new Map(Object.entries(this.bookmarks.all())),
      histories: new Map(this.book.variants().map((variant) => [variant, this.book.read(variant)])),
    };
  }

  /** Brings the shelf into line with the results, and drops only what has no unfinished work in it. */
  tidy(mostSpare = MAX_SPARE_GAMES, onTable?: string): void {
    this.#followResults();
    const games = this.shelf.all();
    const { unfinished, givenUp } = listOf(games, this.#time());
    const spare = games.filter((game) => game.won || !game.moves).sort(lastPlayedFirst);
    const kept = new Set([...unfinished, ...givenUp, ...spare.slice(0, mostSpare)]);
    for (const game of games) if (!kept.has(game) && game.id !== onTable) this.shelf.remove(game);
    this.bookmarks.prune();
    const documents = this.#documents;
    for (const key of documents.keys(SET_ASIDE).sort().slice(0, -MAX_SET_ASIDE)) {
      documents.discard(key);
    }
    this.#room.measure([...documents.keys(SHELF), ...documents.keys(PLACES)]);
  }

  /** Drops the unfinished games that were played longest ago. Only the player can ask for this. */
  clearOldest(onTable?: string): void {
    const { unfinished } = this.list();
    const share = CLEARED_CHARACTERS / this.#room.characters;
    for (const game of unfinished.slice(Math.floor(unfinished.length * share))) {
      if (game.id !== onTable) this.shelf.remove(game);
    }
    this.tidy();
  }

  /** Whether a game has been won anywhere, even if only its result is left to show it. */
  wasWon({ variant, id }: SavedGame): boolean {
    return standingsIn(this.book.read(variant))(id).isWon;
  }

  /** A game may have been won, given up or played on elsewhere. */
  #followResults(): void {
    const { shelf, book } = this;
    const open = shelf.all().filter((game) => game.moves && !game.won);
    for (const variant of new Set(open.map((game) => game.variant))) {
      const standingOf = standingsIn(book.read(variant));
      for (const game of open.filter((other) => other.variant === variant)) {
        const { isWon, result, lostAt } = standingOf(game.id);
        if (isWon) shelf.remove(game);
        if (isWon || !isUnfinished(game)) continue;
        if (!result?.givenUp) {
          if (lostAt && game.playedAt <= lostAt) shelf.markGivenUp(game, lostAt);
        } else if (endsLine(result, game)) {
          shelf.markGivenUp(game, result.at * 1000);
        } else if (result.outcome === 'lost') {
          book.merge(variant, { results: [{ ...result, outcome: 'begun' }] });
        }
      }
    }
  }
}
