import { demand, isWhole } from '../../engine/checks.js';
import { dayBefore } from '../calendar.js';
import type { Store } from './store.js';

/** One variant's results. A best of 0 means that there is none yet. */
export interface Tally {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number;
  fewestMoves: number;
  dailyStreak: number;
  /** The date of the last daily deal won, or ''. */
  lastDaily: string;
  /** Ids of recent games, so that one open in two tabs counts once. */
  begun: string[];
  ended: string[];
}

export interface Win {
  /** Absent for a game from a layout, which may start one move from the end. */
  score?: { elapsedMs: number; moveCount: number };
  /** The date whose daily deal this was. */
  day?: string;
}

const REMEMBERED_GAMES = 60;

const EMPTY: Tally = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: 0,
  fewestMoves: 0,
  dailyStreak: 0,
  lastDaily: '',
  begun: [],
  ended: [],
};

function checkTally(data: Record<string, unknown>): Tally {
  for (const [field, example] of Object.entries(EMPTY)) {
    const value = data[field];
    const fits =
      typeof example === 'number' ? isWhole(value) : value?.constructor === example.constructor;
    demand(fits, `${field} is damaged.`);
  }
  return data as unknown as Tally;
}

function remember(ids: string[], id: string): string[] {
  return [...ids, id].slice(-REMEMBERED_GAMES);
}

/** Results per variant. Each change starts from what is stored, so tabs add to each other's. */
export class Statistics {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The tally as it stands on a day: a daily streak lapses once a day is missed. */
  read(variant: string, today: string): Tally {
    const tally = this.#stored(variant);
    return tally.lastDaily >= dayBefore(today) ? tally : { ...tally, dailyStreak: 0 };
  }

  reset(variant: string): void {
    this.#store.remove(`statistics:${variant}`);
  }

  begin(variant: string, id: string): void {
    this.#change(variant, id, () => {});
  }

  abandon(variant: string, id: string): void {
    if (!this.#stored(variant).begun.includes(id)) return;
    this.#end(variant, id, (tally) => (tally.streak = 0));
  }

  /** Takes a game out of the count, as neither a win nor a loss. */
  withdraw(variant: string, id: string): void {
    this.#end(variant, id, (tally) => tally.played--);
  }

  win(variant: string, id: string, { score, day }: Win): void {
    this.#end(variant, id, (tally) => {
      tally.won++;
      tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
      if (score) {
        tally.bestTimeMs = Math.min(tally.bestTimeMs || Infinity, score.elapsedMs || 1);
        tally.fewestMoves = Math.min(tally.fewestMoves || Infinity, score.moveCount);
      }
      if (day && day > tally.lastDaily) {
        tally.dailyStreak = tally.lastDaily === dayBefore(day) ? tally.dailyStreak + 1 : 1;
        tally.lastDaily = day;
      }
    });
  }

  #stored(variant: string): Tally {
    return this.#store.read(`statistics:${variant}`, checkTally) ?? { ...EMPTY };
  }

  #end(variant: string, id: string, update: (tally: Tally) => void): void {
    this.#change(variant, id, (tally) => {
      tally.begun = tally.begun.filter((other) => other !== id);
      tally.ended = remember(tally.ended, id);
      update(tally);
    });
  }

  /** Counts the game as played if it is not yet, so that wins never exceed games. */
  #change(variant: string, id: string, update: (tally: Tally) => void): void {
    const tally = this.#stored(variant);
    if (tally.ended.includes(id)) return;
    if (!tally.begun.includes(id)) {
      tally.begun = remember(tally.begun, id);
      tally.played++;
    }
    update(tally);
    this.#store.write(`statistics:${variant}`, tally);
  }
}
