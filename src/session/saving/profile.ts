import { addDays, dayNumber, type Day } from '../../engine/days.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { findGame } from '../../games/catalog.js';
import { listedSeeds } from '../../games/seed-lists.js';
import { exportBackup, type PlayerData } from '../../storage/backup.js';
import { markDealt, readDealt } from '../../storage/dealt-seeds.js';
import { Documents } from '../../storage/documents.js';
import { NO_HIGHLIGHTS, type History } from '../../storage/history.js';
import type { StoreFailure } from '../../storage/key-value.js';
import {
  choosePreferences,
  readPreferences,
  type ChosenPreferences,
  type Preferences,
} from '../../storage/preferences.js';
import type { Outcome, Result } from '../../storage/results.js';
import { isUnfinished, type SavedGame } from '../../storage/saved-game.js';
import { importer, SiteData } from '../../storage/site-data.js';
import { summarize, type Summary } from '../../storage/statistics.js';
import type { Environment } from '../environment.js';
import type { Report } from '../events.js';
import { scoreSoFar, type Game } from '../play/game.js';

/** A record may claim any time at all. */
const MOST_SECONDS = 1e9;

/** `crowded` means that the unfinished games take more room than a guest on a site should. */
export type StorageTrouble = StoreFailure | 'crowded';

/** A game from a layout may start one move from the end, so it is not played for money. */
function winningsOf(game: Game): number | undefined {
  return game.position.ruleset.isForMoney && game.seed !== null ? scoreSoFar(game) : undefined;
}

function resultOf(game: Game, outcome: Outcome, givenUp = 0): Result {
  const { id, day, late, playedAt } = game;
  const at = Math.max(0, Math.floor(playedAt / 1000));
  const winnings = winningsOf(game);
  return { id, outcome, at, givenUp, day: day ? dayNumber(day) : undefined, late, winnings };
}

/** A daily deal counts for its streak on its own day, and for one that runs past midnight. */
function isOnTime({ day, late }: Game, today: Day): boolean {
  return !!day && !late && day >= addDays(today, -1);
}

/** What is stored about the visitor, and the rules by which their games count. */
export class Profile {
  readonly site: SiteData;
  readonly #documents: Documents;
  readonly #environment: Environment;
  readonly #report: Report;
  #chosen?: ChosenPreferences;
  #trouble?: StorageTrouble;
  /** A game has ended, so the shelf may hold more that is over than it needs to. */
  #isUntidy = false;
  #lastWin?: { id: string; before: History };

  constructor(environment: Environment, report: Report) {
    const { store, time, randomSeed } = environment;
    const reportUnreadable = (message: string): void =>
      report({ type: 'error', code: 'unreadable-save', message });
    this.#documents = new Documents({ store, time, reportUnreadable });
    this.site = new SiteData(this.#documents, { time, randomName: randomSeed });
    this.#environment = environment;
    this.#report = report;
  }

  get chosen(): ChosenPreferences {
    return (this.#chosen ??= readPreferences(this.#documents));
  }

  /** As of the last time that a game was saved or restored. */
  get trouble(): StorageTrouble | undefined {
    return this.#trouble;
  }

  /** Picks up choices made in another tab or element. */
  refresh(): void {
    this.#chosen = undefined;
  }

  choose(choices: Partial<Preferences>): void {
    choosePreferences(this.#documents, choices, this.#environment.time());
    this.#announce();
  }

  /** When storage is full, games that are over give way. If that is not enough, it is said once. */
  checkRoom(onTable?: string): void {
    const find = (): StorageTrouble | undefined =>
      this.#documents.failure ?? (this.site.isCrowded ? 'crowded' : undefined);
    const found = find();
    if (found === this.#trouble) return;
    if (found === 'full') this.site.tidy(0, onTable);
    this.#trouble = find();
    if (this.#trouble !== 'full') return;
    const message = 'Storage is full, so the game is kept only until the page closes.';
    this.#report({ type: 'error', code: 'storage-full', message });
  }

  /** This reads the whole shelf, so it waits until the player has left the table. */
  tidy(onTable?: string): void {
    if (this.#isUntidy) this.site.tidy(undefined, onTable);
    this.#isUntidy = false;
  }

  clearOldest(onTable?: string): void {
    this.site.clearOldest(onTable);
    this.checkRoom(onTable);
    this.#announce();
  }

  /** While yesterday's daily deal is still in play, the streak that it would add to stands. */
  statistics(variant: string, today: Day, inPlay?: Game): Summary {
    const isOpen = inPlay && !inPlay.hasBeenWon && isOnTime(inPlay, today);
    const openDay = isOpen ? inPlay.day! : today;
    return summarize(this.history(variant), today, openDay, findGame(variant)?.isForMoney);
  }

  history(variant: string): History {
    this.site.migrateFor(variant);
    return this.site.book.read(variant);
  }

  /** What a game that has just been won had to beat, if it may set a best. */
  historyBefore(game: Game | undefined): History | undefined {
    return this.#lastWin?.id === game?.id ? this.#lastWin?.before : undefined;
  }

  wasShown(variant: string, seed: string | null): boolean {
    return seed !== null && this.site.book.wasShown(variant, seed);
  }

  markShown({ position, seed }: Game): void {
    if (seed !== null) this.site.book.markShown(position.ruleset.id, seed);
  }

  dealt({ id }: Ruleset): string[] {
    return readDealt(this.#documents, id);
  }

  /** Only a seed from the game's list is likely to come up again, so no other is kept. */
  markDealt({ position, seed }: Game): void {
    const { ruleset } = position;
    if (listedSeeds(ruleset).includes(seed!)) markDealt(this.#documents, ruleset.id, seed!);
  }

  /** A game counts from its first move. */
  countStart(game: Game): void {
    this.markDealt(game);
    this.site.book.record(game.position.ruleset.id, resultOf(game, 'begun'));
    this.#announce();
  }

  /** Notes what a game for money has made so far, since the player may not come back to it. */
  countWinnings(game: Game): void {
    const winnings = winningsOf(game);
    const variant = game.position.ruleset.id;
    if (winnings === undefined) return;
    const known = this.history(variant).results.find(({ id }) => id === game.id);
    if (known?.outcome !== 'begun' || known.winnings === winnings) return;
    const changes = (known.changes ?? 0) + 1;
    this.site.book.merge(variant, { results: [{ ...known, winnings, changes }] });
  }

  /** Takes back the loss of a game that is played on after all. Returns its revision from now on. */
  countReturn(game: Game): number {
    const { book } = this.site;
    const variant = game.position.ruleset.id;
    const known = book.read(variant).results.find(({ id }) => id === game.id);
    if (!known) this.countStart(game);
    if (known?.outcome === 'lost') {
      book.merge(variant, { results: [{ ...known, outcome: 'begun' }] });
      this.#announce();
    }
    return Math.max(game.revision, (known?.givenUp ?? 0) + 1);
  }

  /** Gives up the line on the table. If the game has been played on in another way, that stays. */
  giveUp(game: Game, saved: SavedGame, isCounted: boolean): void {
    const { shelf, book } = this.site;
    shelf.markGivenUp(saved, this.#environment.time());
    const others = shelf.linesOf(saved).filter(isUnfinished);
    // A higher revision tells every device that these lines outlasted the giving up.
    for (const line of others) {
      if (line.revision <= game.revision) shelf.put({ ...line, revision: game.revision + 1 }, line);
    }
    const outcome = others.length ? 'begun' : 'lost';
    if (isCounted) book.record(saved.variant, resultOf(game, outcome, game.revision));
    this.#isUntidy = true;
    this.#announce();
  }

  countWin(game: Game, elapsedMs: number, today: Day): void {
    const { position, seed, day, moveCount, assisted } = game;
    const variant = position.ruleset.id;
    const isRepeat = !!day && this.statistics(variant, today).daysWon.includes(day);
    // A game from a layout may start one move from the end.
    const setsBests = seed !== null && !assisted && !isRepeat;
    const bests = setsBests ? { bestTimeMs: elapsedMs || 1, fewestMoves: moveCount } : {};
    const late = !!day && !isOnTime(game, today);
    const figures = setsBests && {
      seconds: Math.min(Math.floor(elapsedMs / 1000), MOST_SECONDS),
      score: scoreSoFar(game),
    };
    const result = { ...resultOf({ ...game, late }, assisted ? 'shown' : 'won'), ...figures };
    this.#lastWin = setsBests ? { id: game.id, before: this.history(variant) } : undefined;
    this.site.book.record(variant, result, { ...NO_HIGHLIGHTS, ...bests });
    this.#isUntidy = true;
    this.#announce();
  }

  resetStatistics(variant: string): void {
    this.site.migrate();
    this.site.book.reset(variant);
    this.#announce();
  }

  export(): PlayerData {
    return exportBackup(this.#documents, this.site);
  }

  import(data: unknown): void {
    importer.require().importBackup(this.#documents, this.site, data);
    this.#announce();
  }

  #announce(): void {
    this.refresh();
    this.#report({ type: 'stored' });
  }
}
