import { demand, isObject, messageOf, quote } from '../engine/checks.js';
import { checkSeed } from '../engine/seed.js';
import type { Layout } from '../engine/layout.js';
import type { GameRecord } from '../engine/record.js';
import { findRuleset, requireRuleset } from '../games/catalog.js';
import { listedDailySeed, listedSeed } from '../games/seed-lists.js';
import { quickWinnableSeed, searchWinnableSeed } from '../solvers/deals.js';
import { calendarDay } from './calendar.js';
import { dailyCandidate, isDailySeed } from './daily.js';
import { blankRecord, Game } from './game.js';
import type { Session } from './session.js';

/** What the host's attributes ask for. */
export interface Request {
  variant: string;
  seed: unknown;
  daily: boolean;
  winnable: boolean;
  /** The variants that the player may switch between. */
  games: string[];
  /** Names the element's saves; undefined until it is on a page. */
  slot?: string;
}

/** The seed in the form in which two requests are compared: 5 is "5", and none is "". */
function seedText(request?: Request): string {
  return String(request?.seed ?? '');
}

/** Decides which game goes on the table: a save, a seed, the daily deal or a random one. */
export class Dealer {
  readonly #session: Session;
  #request?: Request;
  /** The game that the attributes led to, as opposed to one that a call or the player chose. */
  #defaultGame?: Game;
  #search?: AbortController;

  constructor(session: Session) {
    this.#session = session;
    session.observers.add(({ type }) => {
      if (type === 'deal' || type === 'close' || type === 'pause') this.#search?.abort();
    });
  }

  /** Starts the game asked for, unless it is the one already on the table. */
  follow(request: Request): void {
    const session = this.#session;
    const { game } = session;
    const last = this.#request;
    const variant = findRuleset(request.variant);
    this.#request = request;

    const sameVariant = (variant?.id ?? request.variant) === session.variantName;
    const seed = seedText(request);
    const sameDeal = seed === seedText(last) && (!!seed || request.daily === last?.daily);
    const untouched = game === this.#defaultGame && !game?.started;
    // A game was just defined, or the search for a deal was cut short.
    const waiting = variant && !game && (this.#search?.signal.aborted ?? true);

    if (!last || !sameVariant || waiting) return this.#open(true, !last?.slot);
    if (!sameDeal) return this.#open(!!seed || request.daily);
    if (request.slot !== last.slot) {
      if (last.slot || untouched) return this.#open(true, !last.slot, !last.slot);
      session.saves.slot = request.slot;
      session.saveQuietly();
    } else if (request.winnable && !last.winnable && untouched) {
      this.#open(true);
    }
  }

  newGame(seed?: unknown): void {
    const { id } = requireRuleset(this.#session.variantName);
    if ((seed ?? null) !== null) return this.#replace(blankRecord(id, checkSeed(seed)));
    this.#dealRandom((random) => this.#replace(blankRecord(id, random)));
  }

  dealDaily(): void {
    this.#dealDaily((seed) => this.#replace(blankRecord(this.#session.variantName, seed)));
  }

  restart(): void {
    const { game } = this.#session;
    if (game) this.#replace(game.toBlankRecord());
  }

  load(input: GameRecord | Layout): void {
    demand(isObject(input), `load() takes a record or a layout, not ${quote(input)}.`);
    const isRecord = 'version' in input || 'moves' in input;
    this.#replace(isRecord ? (input as GameRecord) : blankRecord(input.variant, input));
  }

  /**
   * `mayResume` allows a fitting save, `firstVisit` a save of another game on offer, and
   * `keepIfUnsaved` leaves the table alone when there is nothing to resume.
   */
  #open(mayResume: boolean, firstVisit = false, keepIfUnsaved = false): void {
    const session = this.#session;
    const { variant: name, daily, games, slot } = this.#request!;
    session.saveQuietly();
    session.saves.slot = slot;
    session.variantName = name;
    try {
      session.variantName = requireRuleset(name).id;
    } catch (error) {
      session.start(undefined);
      return session.fail('unknown-variant', messageOf(error));
    }

    const seed = this.#requestedSeed();
    if (firstVisit && !seed) {
      session.variantName = session.saves.lastPlayed([session.variantName, ...games]);
    }
    const variant = session.variantName;
    const save = session.saves.read(variant);
    const today = this.#today();
    const fits =
      save &&
      (seed
        ? save.game.seed === seed
        : !daily || save.day === today || isDailySeed(variant, save.game.seed, today));

    if (mayResume && fits) return session.start(save, true);
    if (keepIfUnsaved && session.game?.variant.id === variant) return;

    const begin = (chosen: string): void => {
      this.#defaultGame = new Game(blankRecord(variant, chosen), session.surroundings.now);
      this.#begin(this.#defaultGame);
    };
    if (seed) begin(seed);
    else if (daily) this.#dealDaily(begin);
    else this.#dealRandom(begin);
  }

  #requestedSeed(): string | undefined {
    try {
      return checkSeed(this.#request!.seed ?? '');
    } catch (error) {
      this.#session.fail('bad-seed', messageOf(error));
      return undefined;
    }
  }

  #replace(record: GameRecord): void {
    const session = this.#session;
    // Built first: a bad record throws here and leaves the current game as it was.
    const game = new Game(record, session.surroundings.now);
    if (game.variant !== session.game?.variant) {
      session.saveQuietly();
      // Having been read, the save that this game will replace is not taken for another tab's.
      session.saves.read(game.variant.id);
    } else if (game.inProgress && session.game.inProgress && game.seed === session.game.seed) {
      // A host that restores its own record of this game has not given the game up.
      return this.#begin(game, session.id);
    } else {
      session.abandon();
    }
    this.#begin(game);
  }

  #begin(game: Game, id = this.#session.surroundings.randomSeed()): void {
    this.#session.start({ game, id, day: this.#request?.daily ? this.#today() : undefined });
  }

  #dealDaily(use: (seed: string) => void): void {
    const today = this.#today();
    const listed = listedDailySeed(requireRuleset(this.#session.variantName), today);
    if (listed) use(listed);
    else void this.#searchFor((attempt) => dailyCandidate(today, attempt), use);
  }

  #dealRandom(use: (seed: string) => void): void {
    const { preferences, surroundings, variantName } = this.#session;
    const seed = preferences.get('winnable')
      ? (quickWinnableSeed(requireRuleset(variantName), surroundings.randomSeed) ??
        listedSeed(requireRuleset(variantName), Math.floor(Math.random() * 2 ** 32)))
      : surroundings.randomSeed();
    if (seed) use(seed);
    else void this.#searchFor(surroundings.randomSeed, use);
  }

  /** Only a host's own game gets here. The table is empty while the solver looks. */
  async #searchFor(
    seedAt: (attempt: number) => string,
    use: (seed: string) => void,
  ): Promise<void> {
    const session = this.#session;
    if (session.game?.variant.id === session.variantName) session.abandon();
    session.start(undefined);
    const { signal } = (this.#search = new AbortController());
    const seed = await searchWinnableSeed(requireRuleset(session.variantName), seedAt, signal);
    if (signal.aborted) return;
    if (!seed)
      session.fail('no-winnable-deal', 'No winnable deal was found; this one is unproven.');
    use(seed ?? seedAt(0));
  }

  #today(): string {
    return calendarDay(this.#session.surroundings.date());
  }
}
