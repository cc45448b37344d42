import { addDays, type Day } from '../engine/days.js';
import { exportBackup, importBackup, type PlayerData } from '../storage/backup.js';
import { Documents } from '../storage/documents.js';
import {
  choosePreferences,
  readPreferences,
  type ChosenPreferences,
  type Preferences,
} from '../storage/preferences.js';
import { ResultBook } from '../storage/result-book.js';
import { summarize, type Statistics } from '../storage/results.js';
import { Saves } from '../storage/saves.js';
import { isDailySeed } from './daily.js';
import type { Environment } from './environment.js';
import type { Report } from './events.js';
import type { Game } from './game.js';

/** What is stored about the visitor, and the rules by which their games count. */
export class Profile {
  readonly #documents: Documents;
  readonly #book: ResultBook;
  readonly #environment: Environment;
  readonly #report: Report;
  #chosen?: ChosenPreferences;
  #hasReportedFull = false;

  constructor(environment: Environment, report: Report) {
    const { store, time, randomSeed } = environment;
    const reportUnreadable = (message: string): void =>
      report({ type: 'error', code: 'unreadable-save', message });
    this.#documents = new Documents({ store, time, reportUnreadable });
    this.#book = new ResultBook(this.#documents, { time, randomName: randomSeed });
    this.#environment = environment;
    this.#report = report;
  }

  get chosen(): ChosenPreferences {
    return (this.#chosen ??= readPreferences(this.#documents));
  }

  get isFull(): boolean {
    return this.#documents.isFull;
  }

  /** Picks up choices made in another tab or element. */
  refresh(): void {
    this.#chosen = undefined;
  }

  choose(choices: Partial<Preferences>): void {
    choosePreferences(this.#documents, choices, this.#environment.time());
    this.#announce();
  }

  saves(variant: string, slot: string): Saves {
    return new Saves(this.#documents, variant, slot);
  }

  /** Says so once each time that storage fills up. */
  checkRoom(): void {
    const { isFull } = this;
    if (isFull && !this.#hasReportedFull) {
      const message = 'Storage is full, so the game is kept only until the page closes.';
      this.#report({ type: 'error', code: 'storage-full', message });
    }
    this.#hasReportedFull = isFull;
  }

  /** While yesterday's daily deal is still in play, the streak that it would add to stands. */
  statistics(variant: string, today: Day, inPlay?: Game): Statistics {
    const isOpen = inPlay && !inPlay.hasBeenWon && this.#isOnTime(inPlay, today);
    return summarize(this.#book.read(variant), isOpen ? inPlay.day! : today);
  }

  wasShown(variant: string, seed: string | null): boolean {
    return seed !== null && this.#book.read(variant).shownSeeds.includes(seed);
  }

  markShown({ position, seed }: Game): void {
    if (seed !== null) this.#book.markShown(position.ruleset.id, seed);
  }

  /** A game counts from its first move. Daily deals of earlier days that it displaces lapse. */
  countStart(game: Game, today: Day, saves?: Saves): void {
    const variant = game.position.ruleset.id;
    for (const { id, day, late, record } of saves?.unfinished() ?? []) {
      const isPast = id !== game.id && day && !late && day < today;
      if (isPast && isDailySeed(game.position.ruleset, record.seed, day))
        this.#book.lose(variant, id, 'lapsed');
    }
    if (!this.#isRepeat(game, today)) this.#book.begin(variant, game.id);
    this.#announce();
  }

  countLoss({ position, id }: Game): void {
    this.#book.lose(position.ruleset.id, id, 'lost');
    this.#announce();
  }

  countWin(game: Game, elapsedMs: number, today: Day): void {
    const { position, id, seed, day, moveCount } = game;
    if (game.assisted || this.#isRepeat(game, today)) {
      this.#book.withdraw(position.ruleset.id, id);
    } else {
      this.#book.win(position.ruleset.id, id, {
        effort: seed === null ? undefined : { elapsedMs, moveCount },
        daily: day ? { day, onTime: this.#isOnTime(game, today) } : undefined,
      });
    }
    this.#announce();
  }

  resetStatistics(variant: string): void {
    this.#book.reset(variant);
    this.#announce();
  }

  export(): PlayerData {
    return exportBackup(this.#documents, this.#book);
  }

  import(data: unknown): void {
    importBackup(this.#documents, this.#book, data);
    this.#announce();
  }

  /** A daily deal counts for its streak on its own day, and for one that runs past midnight. */
  #isOnTime({ day, late }: Game, today: Day): boolean {
    return !!day && !late && day >= addDays(today, -1);
  }

  /** A daily deal that has been won already counts for nothing more. */
  #isRepeat({ day, position }: Game, today: Day): boolean {
    return !!day && this.statistics(position.ruleset.id, today).daysWon.includes(day);
  }

  #announce(): void {
    this.refresh();
    this.#report({ type: 'stored' });
  }
}
