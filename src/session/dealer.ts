import type { Day } from '../engine/days.js';
import type { GameRecord } from '../engine/record.js';
import type { Ruleset } from '../engine/ruleset.js';
import { checkSeed } from '../engine/seed.js';
import { requireRuleset } from '../games/catalog.js';
import type { Preferences } from '../storage/preferences.js';
import type { Save } from '../storage/save-format.js';
import { BackgroundTask, type BackgroundContext } from './background.js';
import type { Environment } from './environment.js';
import type { GameInPlay, TimedGame } from './game-in-play.js';
import { GameMaker } from './game-maker.js';
import { blankRecord, isInProgress, isStarted, startOf } from './game.js';
import { isDealOf, opensOn, pageDealOf, type PageDeal } from './page-deal.js';
import type { Profile } from './profile.js';
import { findDailySeed, findRandomSeed, type SeedSearch } from './seed-finder.js';
import type { Setup } from './setup.js';

/** Who settled the deal on the table: the page when it opened, chance, or a player or script. */
type Chooser = 'page' | 'chance' | 'caller';

export interface DealerContext extends BackgroundContext {
  environment: Environment;
  profile: Profile;
  inPlay: GameInPlay;
  setup(): Setup;
  preferences(): Preferences;
  today(): Day;
}

/** Puts games on the table: a save, a seed, a daily deal or a random one. */
export class Dealer {
  /** The game on the table, or the one being dealt. Undefined while the host's name is unknown. */
  #ruleset?: Ruleset;
  readonly #context: DealerContext;
  readonly #maker: GameMaker;
  readonly #search: BackgroundTask;
  /** Starts again a search that was cut short. */
  #searchAgain?: () => void;
  #openedByPage = false;
  #isRandom = false;

  constructor(context: DealerContext) {
    this.#context = context;
    this.#maker = new GameMaker(context.environment, context.profile, context.today);
    this.#search = new BackgroundTask(context);
  }

  get ruleset(): Ruleset | undefined {
    return this.#ruleset;
  }

  get pageDeal(): PageDeal {
    return pageDealOf(this.#context.setup(), this.#ruleset?.id ?? '', this.#context.today());
  }

  /** The table has the deal that the page opened with, and no move has been made. */
  get isUntouched(): boolean {
    const { game } = this.#context.inPlay;
    return this.#openedByPage && !(game && isStarted(game));
  }

  /** Opens a game as a visit to the page would. The one on the table stays saved. */
  open(ruleset: Ruleset | undefined, mayResume = true): void {
    const { inPlay, environment } = this.#context;
    inPlay.saveClock();
    this.#moveTo(ruleset);
    if (!ruleset) return this.#clear();
    const page = this.pageDeal;
    const resumed = inPlay.saves?.read((save) =>
      mayResume && opensOn(page, ruleset, save, environment.time()) ? this.revive(save) : undefined,
    );
    if (resumed) return this.#start(resumed, 'page', true);
    if (page.name && this.#resumeUnfinished(page)) return;
    if (page.seed) this.#deal(page.seed, 'page');
    else if (page.day) this.#deal(findDailySeed(ruleset, page.day), 'page', page.day);
    else this.#dealRandom('page');
  }

  newGame(seed?: unknown, variant?: string): void {
    const ruleset = requireRuleset(variant ?? this.#ruleset?.id ?? this.#context.setup().variant);
    if ((seed ?? null) !== null) {
      return this.#replace(this.#maker.fresh(blankRecord(ruleset.id, checkSeed(seed))), true);
    }
    this.#context.inPlay.abandon();
    this.#dealRandom('chance');
  }

  /** Goes on with that day's deal if it was left unfinished. */
  dealDaily(day: Day): void {
    this.#context.inPlay.abandon();
    if (!this.#resumeUnfinished({ day }))
      this.#deal(findDailySeed(this.#ruleset!, day), 'caller', day);
  }

  restart(): void {
    const { game } = this.#context.inPlay;
    if (game) this.#replace(this.#maker.again(game, startOf(game)), true);
  }

  load(record: GameRecord): void {
    const { game } = this.#context.inPlay;
    const loaded = this.#maker.fresh(record);
    const isSameDeal =
      game && JSON.stringify(startOf(game)) === JSON.stringify(startOf(loaded.game));
    if (!isSameDeal) return this.#replace(loaded, isStarted(loaded.game));
    // A host that restores its own record of this game has not given the game up.
    const goesOn = isInProgress(game) && isInProgress(loaded.game);
    if (!goesOn) return this.#replace(this.#maker.again(game, record), isStarted(loaded.game));
    this.#start(this.#maker.again(game, record, game.id), 'caller');
    this.#context.inPlay.save();
  }

  /** Changes places with an unfinished game. Neither is given up. */
  resume(id: string): boolean {
    const { inPlay } = this.#context;
    inPlay.saveClock();
    const found = inPlay.saves?.readUnfinished(id, (save) => this.revive(save));
    if (!found) return false;
    const game = { ...found.game, playedAt: this.#context.environment.time() };
    this.#start({ ...found, game }, 'caller', true);
    inPlay.save();
    return true;
  }

  /** Deals again if the table holds a random deal that nobody has touched. */
  redealUntouched(): void {
    const { game } = this.#context.inPlay;
    if (!this.#ruleset || !this.#isRandom || (game && isStarted(game))) return;
    this.#dealRandom(this.#openedByPage ? 'page' : 'chance');
  }

  /** Puts a game on the table as another tab has saved it. */
  takeOver(timed: TimedGame): void {
    this.#start(timed, 'caller', true);
  }

  /** Goes on with the same game in the slot that the setup now names. */
  moveSlot(): void {
    const { inPlay } = this.#context;
    this.#moveTo(this.#ruleset);
    if (inPlay.game && isStarted(inPlay.game)) inPlay.save();
  }

  revive(save: Save): TimedGame {
    return this.#maker.revive(save, this.#ruleset!.id);
  }

  /** Searches run only while the element is on a visible page. */
  setAway(away: boolean): void {
    if (away) this.#search.cancel();
    else if (!this.#search.isRunning) this.#searchAgain?.();
  }

  #moveTo(ruleset: Ruleset | undefined): void {
    const { inPlay, profile, setup } = this.#context;
    const { slot } = setup();
    this.#ruleset = ruleset;
    const saves = ruleset && slot ? profile.saves(ruleset.id, slot) : undefined;
    inPlay.saveAt({ saves, page: this.pageDeal.name });
  }

  #resumeUnfinished(deal: Omit<PageDeal, 'name'>): boolean {
    const saves = this.#context.inPlay.saves?.unfinished();
    const save = saves?.find((other) => isDealOf(deal, this.#ruleset!, other));
    return !!save && this.resume(save.id);
  }

  /** The game is made first, so that a bad record throws and leaves the table as it was. */
  #replace(timed: TimedGame, savesAtOnce: boolean): void {
    const { inPlay } = this.#context;
    const { ruleset } = timed.game.position;
    if (ruleset === this.#ruleset) {
      inPlay.abandon();
    } else {
      inPlay.saveClock();
      this.#moveTo(ruleset);
    }
    this.#start(timed, 'caller');
    if (savesAtOnce) inPlay.save();
  }

  #dealRandom(chooser: Chooser): void {
    const { preferences, environment } = this.#context;
    const seed = findRandomSeed(this.#ruleset!, preferences(), environment.randomSeed);
    this.#deal(seed, chooser, undefined, true);
  }

  #deal(seed: string | SeedSearch, chooser: Chooser, day?: Day, isRandom = false): void {
    if (typeof seed === 'string') {
      this.#start(this.#maker.fresh(blankRecord(this.#ruleset!.id, seed), day), chooser);
      // Nothing is stored for a visitor who has only looked.
      if (chooser === 'caller') this.#context.inPlay.save();
    } else {
      this.#clear();
      this.#openedByPage = chooser === 'page';
      this.#searchAgain = (): void =>
        this.#search.start(seed.run, (found) => {
          const message = 'No deal of the kind asked for was found, so this one is unproven.';
          if (!found) this.#context.report({ type: 'error', code: 'no-winnable-deal', message });
          this.#deal(found ?? seed.fallback, chooser, day, isRandom);
        });
      this.#searchAgain();
    }
    this.#isRandom = isRandom;
  }

  #start(timed: TimedGame, chooser: Chooser, resumed = false): void {
    this.#endSearch();
    this.#openedByPage = chooser === 'page';
    this.#context.inPlay.start(timed, resumed);
  }

  #clear(): void {
    this.#endSearch();
    this.#context.inPlay.clear();
  }

  #endSearch(): void {
    this.#search.cancel();
    this.#searchAgain = undefined;
    this.#isRandom = false;
  }
}
