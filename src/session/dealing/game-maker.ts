import { demand, isObject, quote, readJson } from '../../engine/checks.js';
import { addDays, type Day } from '../../engine/days.js';
import type { Layout } from '../../engine/layout.js';
import { OnDemand } from '../../engine/on-demand.js';
import type { GameRecord } from '../../engine/record.js';
import { hasStandIn, moreFamilies } from '../../games/catalog.js';
import type * as WholeGame from '../../games/notation/whole-game.js';
import { recordOfSaved, type SavedGame } from '../../storage/saved-game.js';
import { isDailySeed } from './daily.js';
import type { Environment } from '../environment.js';
import type { TimedGame } from '../play/game-in-play.js';
import { blankRecord, gameFrom, type Game } from '../play/game.js';
import type { Profile } from '../saving/profile.js';

/** The longest record is under a third of this, even when it is indented. */
const MAX_RECORD_LENGTH = 8_000_000;

/** Reads and writes a whole game in the notation. */
export const notation = new OnDemand<typeof WholeGame>();

/** For code that reads what a player brings, which may be of any game. */
export function fetchWithAllRules(code: OnDemand): Promise<unknown> {
  return Promise.all([code, moreFamilies].map((each) => each.loaded ?? each.fetch!()));
}

/**
 * The record in whatever was given to `load()`: a record, a layout, a `win`, JSON of one, or the
 * notation, which is of the given variant unless it names one.
 */
export function recordIn(input: unknown, variant: string): GameRecord {
  if (typeof input === 'string' && /^\s*[^\s{[]/.test(input)) {
    return notation.require().readGame(input, variant);
  }
  const given = readJson(input, MAX_RECORD_LENGTH);
  const data = isObject(given) && isObject(given.record) ? given.record : given;
  demand(isObject(data), `load() takes a record or a layout, not ${quote(data)}.`);
  demand(!('saves' in data), 'This is exported data, which importData() takes.');
  if ('version' in data || 'moves' in data) return data as unknown as GameRecord;
  demand('tableau' in data, 'load() takes a record or a layout, and this has no moves or tableau.');
  return blankRecord(data.variant as string, data as unknown as Layout);
}

/** Makes games out of records and saves, and works out whose daily deal each one is. */
export class GameMaker {
  readonly #environment: Environment;
  readonly #profile: Profile;
  readonly #today: () => Day;

  constructor(environment: Environment, profile: Profile, today: () => Day) {
    this.#environment = environment;
    this.#profile = profile;
    this.#today = today;
  }

  /** A new playing of a record. Throws, naming the cause, if the record is bad. */
  fresh(record: GameRecord, day?: Day): TimedGame {
    const { randomSeed, time } = this.#environment;
    const today = this.#today();
    const origin = { id: randomSeed(), playedAt: time(), day: null, late: false, revision: 1 };
    const game = gameFrom(record, origin);
    const found = this.#dayOf(game, [day, today, addDays(today, -1)]);
    // A record with moves in it was dealt at some earlier time, which may have been on its day.
    const late = !!found && found !== today && (!!day || !game.moves.length);
    return this.#timed({ ...game, day: found, late }, record);
  }

  /** The same deal again, which is still the same day's, and still marked if it was shown. */
  again(earlier: Game, record: GameRecord): TimedGame {
    const { game, elapsedMs } = this.fresh(record);
    const { day, late } = earlier;
    const assisted = game.assisted || earlier.assisted;
    return { game: { ...game, day, late, assisted }, elapsedMs };
  }

  /** The game in a save, perhaps opened as a day's deal. One that cannot be played is set aside. */
  revive(saved: SavedGame, asDay?: Day): TimedGame | undefined {
    const { id, playedAt, revision, paused } = saved;
    const record = recordOfSaved(saved);
    let game: Game;
    try {
      game = gameFrom(record, { id, playedAt, revision, day: null, late: false });
    } catch (error) {
      // It may be a sound game by the other rules that have this id.
      if (!hasStandIn(saved.variant)) this.#profile.site.shelf.setAside(saved, error);
      return undefined;
    }
    const today = this.#today();
    const day = this.#dayOf(game, [saved.day, asDay, today, addDays(today, -1)]);
    const late = !!saved.late || (!saved.day && !!asDay && asDay !== today);
    return { ...this.#timed({ ...game, day, late }, record), saved, paused };
  }

  #dayOf({ position, seed }: Game, days: (Day | undefined)[]): Day | null {
    return days.find((day) => day && isDailySeed(position.ruleset, seed, day)) ?? null;
  }

  #timed(game: Game, { elapsedMs = 0 }: GameRecord): TimedGame {
    const isMarked =
      !game.hasBeenWon && this.#profile.wasShown(game.position.ruleset.id, game.seed);
    return { game: { ...game, assisted: game.assisted || isMarked }, elapsedMs };
  }
}
