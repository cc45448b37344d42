import type { Day } from '../../engine/days.js';
import type { GameRecord } from '../../engine/record.js';
import type { GameTitle, Ruleset } from '../../engine/ruleset.js';
import { checkSeed } from '../../engine/seed.js';
import { findGame, hasRules, requireRuleset } from '../../games/catalog.js';
import type { Shown } from '../../storage/bookmarks.js';
import type { Preferences } from '../../storage/preferences.js';
import { isSameLine, isUnfinished, type SavedGame } from '../../storage/saved-game.js';
import { BackgroundTask, type BackgroundContext } from '../background/task.js';
import type { Environment } from '../environment.js';
import type { GameInPlay, TimedGame } from '../play/game-in-play.js';
import { GameMaker } from './game-maker.js';
import { blankRecord, isInProgress, isStarted, startOf } from '../play/game.js';
import { gameOfDeal, gameToReopen, pageDealOf, type PageDeal } from './opening.js';
import type { Profile } from '../saving/profile.js';
import { findDailySeed, findRandomSeed, type SeedSearch } from './seed-finder.js';
import type { Setup } from '../setup.js';

/** A player who has given up by a slip of the finger may make this many moves before they notice. */
const STRAY_MOVES = 2;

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
  /** The variant that the host has asked for, which the player may since have left. */
  pageVariant?: string;
  /** The game on the table, or the one being dealt. Undefined while the host's name is unknown. */
  #ruleset?: Ruleset;
  #awaited?: string;
  readonly #context: DealerContext;
  readonly #maker: GameMaker;
  readonly #search: BackgroundTask;
  /** Starts again a search that was cut short. */
  #searchAgain?: () => void;
  #openedByPage = false;
  #isRandom = false;
  /** The game whose place the one on the table has taken. */
  #replaced?: SavedGame;

  constructor(context: DealerContext) {
    this.#context = context;
    this.#maker = new GameMaker(context.environment, context.profile, context.today);
    this.#search = new BackgroundTask(context);
  }

  get ruleset(): Ruleset | undefined {
    return this.#ruleset;
  }

  /** The variant that is to be opened once its rules have been fetched. */
  get awaited(): string | undefined {
    return this.#awaited;
  }

  get pageDeal(): PageDeal {
    return pageDealOf(this.#context.setup(), this.#ruleset?.id ?? '', this.#context.today());
  }

  /** The table has the deal that the page opened with, and no move has been made. */
  get isUntouched(): boolean {
    return this.#openedByPage && !this.#hasMoves;
  }

  /** For a short while: the game just given up, or the one that the page's own deal displaced. */
  get replaced(): SavedGame | undefined {
    const moveCount = this.#context.inPlay.game?.moves.length ?? 0;
    const mostMoves = this.#replaced?.givenUpAt === undefined ? 0 : STRAY_MOVES;
    return moveCount > mostMoves ? undefined : this.#replaced;
  }

  get #hasMoves(): boolean {
    const { game } = this.#context.inPlay;
    return !!game && isStarted(game);
  }

  /** A game that was only found from another page is not this page's script's to give up. */
  get #isOwnGame(): boolean {
    const { inPlay, setup } = this.#context;
    const last = this.lastShown();
    return !setup().pagePlace || (last?.id === inPlay.game?.id && !last?.isBorrowed);
  }

  /** What this place last showed of each variant, the latest first. */
  shown(): Shown[] {
    const { pagePlace } = this.#context.setup();
    return pagePlace ? this.#context.profile.site.bookmarks.shownAt(pagePlace) : [];
  }

  /** What it last showed of the variant that is on the table. */
  lastShown(): Shown | undefined {
    return this.shown().find(({ variant }) => variant === this.#ruleset?.id);
  }

  /** Opens a game as a visit to the page would. The one on the table stays saved. */
  open(game: GameTitle | undefined, mayReopen = true): void {
    const ruleset = game && hasRules(game) ? game : undefined;
    this.#moveTo(ruleset);
    if (!ruleset) {
      this.#awaited = game?.id;
      return this.#clear();
    }
    const page = this.pageDeal;
    const last = this.lastShown();
    const saved = mayReopen && gameToReopen(page, ruleset, last, this.#context.environment.time());
    if (saved && this.#goOnWith(saved, 'page')) return;
    if (!saved && isUnfinished(last?.game)) this.#replaced = last!.game;
    if (page.record) this.#start(this.#maker.fresh(page.record), 'page');
    else if (page.seed !== undefined) this.#dealNamed(page.seed, 'page');
    else if (page.day) this.#dealNamed(findDailySeed(ruleset, page.day), 'page', page.day);
    else this.#dealRandom('page');
  }

  /** As `open`, but by the player's choice, which this place then remembers. */
  switchTo(ruleset: Ruleset): void {
    this.open(ruleset);
    this.#context.inPlay.markPlace();
  }

  /** Gives up the game on the table, for a fresh playing of the seed or for a random deal. */
  newGame(seed?: unknown): void {
    const ruleset = requireRuleset(
      this.#ruleset?.id ?? this.#awaited ?? this.#context.setup().variant,
    );
    if ((seed ?? null) !== null) {
      const timed = this.#maker.fresh(blankRecord(ruleset.id, checkSeed(seed)));
      return this.#replace(timed, { givesUp: this.#isOwnGame });
    }
    this.#giveUp();
    this.#dealRandom('chance');
  }

  restart(): void {
    const { game } = this.#context.inPlay;
    if (game) this.#replace(this.#maker.again(game, startOf(game)), { givesUp: true });
  }

  /** Gives up nothing, and goes on with the deal if it was left unfinished. */
  openDeal(ruleset: Ruleset, seed: string): void {
    this.#moveTo(ruleset);
    this.#dealNamed(seed, 'caller');
  }

  /** The same, for a day's deal. */
  openDaily(day: Day): void {
    const { game } = this.#context.inPlay;
    if (game?.day === day && !game.hasBeenWon) return;
    this.#moveTo(this.#ruleset);
    this.#dealNamed(findDailySeed(this.#ruleset!, day), 'caller', day);
  }

  /** Changes places with a saved game. One that was given up is in play again. */
  resume(wanted: SavedGame): boolean {
    const ruleset = findGame(wanted.variant) && requireRuleset(wanted.variant);
    // Another tab may have played it on since it was listed.
    const lines = this.#context.profile.site.shelf.linesOf(wanted);
    const saved = lines.find((line) => isSameLine(line, wanted)) ?? lines[0];
    const timed = ruleset && saved && this.#maker.revive(saved);
    if (!timed) return false;
    this.#moveTo(ruleset);
    this.#start({ ...timed, paused: false }, 'caller');
    this.#context.inPlay.takeUp();
    return true;
  }

  /** A game that the player has entered gives up nothing. */
  load(record: GameRecord, isEntered = false): void {
    const { inPlay } = this.#context;
    const { game } = inPlay;
    const loaded = this.#maker.fresh(record);
    const isSameDeal =
      game && JSON.stringify(startOf(game)) === JSON.stringify(startOf(loaded.game));
    // A host that restores its own record of this game has not given the game up.
    if (!isEntered && isSameDeal && isInProgress(game) && isInProgress(loaded.game)) {
      this.#endSearch();
      this.#openedByPage = false;
      return inPlay.rewrite(this.#maker.again(game, record));
    }
    const { ruleset } = loaded.game.position;
    if (ruleset !== this.#ruleset) this.pageVariant = ruleset.id;
    this.#replace(isSameDeal ? this.#maker.again(game, record) : loaded, {
      givesUp: !isEntered && ruleset === this.#ruleset && this.#isOwnGame,
      savesAtOnce: isStarted(loaded.game),
    });
    // The host has chosen this game, and its player has nothing to take back.
    this.#replaced = undefined;
  }

  /** Saves a deal that has no moves yet, because the player has passed it on. */
  keep(): void {
    this.#isRandom = this.#openedByPage = false;
    if (!this.#hasMoves) this.#context.inPlay.save();
  }

  /** Deals again if the table holds a random deal that nobody has touched. */
  redealUntouched(): void {
    if (!this.#ruleset || !this.#isRandom || this.#hasMoves) return;
    this.#dealRandom(this.#openedByPage ? 'page' : 'chance');
  }

  /** A game of the page's own deal that was begun elsewhere since the page opened. */
  begunElsewhere(): SavedGame | undefined {
    const { game } = this.#context.inPlay;
    if (!this.isUntouched || this.#isRandom || !game || game.seed === null) return undefined;
    const other = this.#findOfDeal(
      game.seed,
      game.day ?? undefined,
      this.pageDeal.name === 'daily',
    );
    return other?.won && other.playedAt < game.playedAt ? undefined : other;
  }

  /** Puts a game on the table as another tab or device has saved it. */
  takeOver(saved: SavedGame): void {
    const timed = this.#maker.revive(saved);
    if (timed) this.#start({ ...timed, paused: false }, 'caller');
  }

  /** Goes on with the same game in the place that the setup now names. */
  followPlace(): void {
    this.#markAs();
    if (this.#hasMoves) this.#context.inPlay.markPlace();
  }

  /** Searches run only while the element is on a visible page. */
  setAway(away: boolean): void {
    if (away) this.#search.cancel();
    else if (!this.#search.isRunning) this.#searchAgain?.();
  }

  /** Leaves the game on the table saved, and gets ready for one of this variant. */
  #moveTo(ruleset: Ruleset | undefined): void {
    const { inPlay, profile, setup } = this.#context;
    inPlay.saveClock(false);
    this.#ruleset = ruleset;
    this.#replaced = this.#awaited = undefined;
    if (ruleset) profile.site.migrateFor(ruleset.id, setup().pagePlace);
    this.#markAs();
  }

  #markAs(): void {
    const { inPlay, setup } = this.#context;
    const variant = this.#ruleset?.id ?? '';
    const { pageVariant } = this;
    inPlay.moveTo(setup().pagePlace, {
      variant,
      page: this.pageDeal.name || undefined,
      pageVariant: pageVariant === variant ? undefined : pageVariant,
    });
  }

  #giveUp(): void {
    const givenUp = this.#context.inPlay.giveUp();
    // A second press of New must not hide the way back.
    const earlier = this.replaced?.givenUpAt === undefined ? undefined : this.replaced;
    this.#replaced = givenUp ?? earlier;
  }

  /** The game is made first, so that a bad record throws and leaves the table as it was. */
  #replace(timed: TimedGame, { givesUp = false, savesAtOnce = true }): void {
    const { inPlay } = this.#context;
    if (givesUp) this.#giveUp();
    else this.#moveTo(timed.game.position.ruleset);
    this.#start(timed, 'caller');
    if (savesAtOnce) inPlay.save();
    else inPlay.markPlace();
  }

  /** Returns false for a save that cannot be played, which is then set aside. */
  #goOnWith(saved: SavedGame, chooser: Chooser, day?: Day): boolean {
    const timed = this.#maker.revive(saved, day);
    if (!timed) return false;
    this.#start(chooser === 'page' ? timed : { ...timed, paused: false }, chooser);
    if (chooser === 'caller') this.#context.inPlay.takeUp();
    return true;
  }

  /** Two games on one page each keep their own playing of a deal. */
  #findOfDeal(seed: string, day?: Day, orWon = false): SavedGame | undefined {
    const { environment, profile } = this.#context;
    const { shelf, bookmarks } = profile.site;
    const games = shelf.ofDeal(this.#ruleset!.id, seed);
    const taken = games.length
      ? environment.otherPlaces().flatMap((at) => bookmarks.shownAt(at))
      : [];
    const free = games.filter((game) => taken.every(({ id }) => id !== game.id));
    return gameOfDeal(free, day, orWon);
  }

  #dealNamed(seed: string | SeedSearch, chooser: Chooser, day?: Day): void {
    this.#whenFound(seed, chooser, (found) => {
      // A daily page says that today's deal is won, wherever that was done.
      const showsWin = chooser === 'page' && this.pageDeal.name === 'daily';
      const saved = this.#findOfDeal(found, day, showsWin);
      if (!saved || !this.#goOnWith(saved, chooser, day)) this.#deal(found, chooser, day);
    });
  }

  #dealRandom(chooser: Chooser): void {
    const { preferences, environment, profile, inPlay } = this.#context;
    const ruleset = this.#ruleset!;
    if (chooser !== 'page' && inPlay.game) profile.markDealt(inPlay.game);
    const seed = findRandomSeed(ruleset, preferences(), environment.randomSeed, () =>
      profile.dealt(ruleset),
    );
    this.#whenFound(seed, chooser, (found) => {
      this.#deal(found, chooser);
      this.#isRandom = true;
    });
    this.#isRandom = true;
  }

  #whenFound(seed: string | SeedSearch, chooser: Chooser, deal: (seed: string) => void): void {
    if (typeof seed === 'string') return deal(seed);
    this.#clear();
    this.#openedByPage = chooser === 'page';
    this.#searchAgain = (): void =>
      this.#search.start(seed.run, (found) => {
        const message = 'No deal of the kind asked for was found, so this one is unproven.';
        if (!found) this.#context.report({ type: 'error', code: 'no-winnable-deal', message });
        deal(found ?? seed.fallback);
      });
    this.#searchAgain();
  }

  /** Nothing is stored for a visitor who has only looked. */
  #deal(seed: string, chooser: Chooser, day?: Day): void {
    const { inPlay } = this.#context;
    this.#start(this.#maker.fresh(blankRecord(this.#ruleset!.id, seed), day), chooser);
    if (chooser === 'caller') inPlay.save();
    if (chooser === 'chance') inPlay.markPlace();
  }

  #start(timed: TimedGame, chooser: Chooser): void {
    this.#endSearch();
    this.#openedByPage = chooser === 'page';
    this.#context.inPlay.start(timed);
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
