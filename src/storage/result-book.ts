import { dayNumber, type Day } from '../engine/days.js';
import type { Documents } from './documents.js';
import { FIRST_RESULTS_FORMAT, RESULTS_FORMAT } from './results-format.js';
import {
  better,
  BOUNDS,
  hasOutcome,
  joinDays,
  mergeResults,
  NO_RESULTS,
  withOutcome,
  type Outcome,
  type Results,
} from './results.js';

const KEY = 'results:';
/** Version 2 has a key of its own, so an older script elsewhere on the site never sets it aside. */
const FIRST_KEY = 'statistics:';

export interface Win {
  /** Absent for a game from a layout, which may start one move from the end. */
  effort?: { elapsedMs: number; moveCount: number };
  /** The date whose daily deal this was, and whether it was won in time for a streak. */
  daily?: { day: Day; onTime: boolean };
}

interface Context {
  time(): number;
  randomName(): string;
}

/** Every variant's results. Each change starts from what is stored, so tabs add to each other's. */
export class ResultBook {
  readonly #documents: Documents;
  readonly #context: Context;

  constructor(documents: Documents, context: Context) {
    this.#documents = documents;
    this.#context = context;
  }

  variants(): string[] {
    const keys = [KEY, FIRST_KEY].flatMap((start) => this.#documents.keys(start));
    return [...new Set(keys.map((key) => key.slice(key.indexOf(':') + 1)))];
  }

  read(variant: string): Results {
    const results = this.#documents.read(KEY + variant, RESULTS_FORMAT) ?? NO_RESULTS;
    const first = this.#documents.read(FIRST_KEY + variant, FIRST_RESULTS_FORMAT);
    return first ? mergeResults(results, first) : results;
  }

  merge(variant: string, other: Results): void {
    this.#change(variant, (results) => mergeResults(results, other));
  }

  reset(variant: string): void {
    for (const start of [KEY, FIRST_KEY]) this.#documents.discard(start + variant);
  }

  begin(variant: string, gameId: string): void {
    this.#count(variant, gameId, 'begun');
  }

  /** Ends the streak, if the game was ever counted. One that has only lapsed can still be won. */
  lose(variant: string, gameId: string, outcome: 'lost' | 'lapsed'): void {
    if (hasOutcome(this.read(variant), gameId, 'begun')) this.#count(variant, gameId, outcome);
  }

  /** Takes a game out of the count, as neither a win nor a loss. */
  withdraw(variant: string, gameId: string): void {
    if (hasOutcome(this.read(variant), gameId, 'begun')) this.#count(variant, gameId, 'shown');
  }

  win(variant: string, gameId: string, { effort, daily }: Win): void {
    this.begin(variant, gameId);
    const days = (onTime: boolean): number[] =>
      daily?.onTime === onTime ? [dayNumber(daily.day)] : [];
    this.#count(variant, gameId, 'won', (results) => ({
      ...results,
      bestTimeMs: better(results.bestTimeMs, effort ? effort.elapsedMs || 1 : 0),
      fewestMoves: better(results.fewestMoves, effort?.moveCount ?? 0),
      days: joinDays(results.days, days(true)),
      lateDays: joinDays(results.lateDays, days(false)),
    }));
  }

  markShown(variant: string, seed: string): void {
    this.#change(variant, (results) => ({
      ...results,
      shownSeeds: [...new Set([...results.shownSeeds, seed])].slice(-BOUNDS.shownSeeds),
    }));
  }

  /** Counts an outcome once, and none at all for a game that is over. */
  #count(
    variant: string,
    gameId: string,
    outcome: Outcome,
    amend = (results: Results): Results => results,
  ): void {
    if (hasOutcome(this.read(variant), gameId, outcome, 'won', 'shown', 'lost')) return;
    const at = this.#context.time();
    this.#change(variant, (results) => amend(withOutcome(results, gameId, outcome, at)));
  }

  #change(variant: string, update: (results: Results) => Results): void {
    const results = this.read(variant);
    const device = results.device || this.#context.randomName();
    this.#documents.write(KEY + variant, RESULTS_FORMAT, update({ ...results, device }));
    const firstKey = FIRST_KEY + variant;
    if (this.#documents.text(firstKey) !== null) this.#documents.remove(firstKey);
  }
}
