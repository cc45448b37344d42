import { cardsMoved, whyIllegal } from '../engine/moves.js';
import type { Move } from '../engine/ruleset.js';
import { isWon, type Position } from '../engine/position.js';
import { MAX_MOVES } from '../engine/record.js';
import { dayOfDaily } from './daily.js';
import type { ErrorCode, EventFacts, EventName, MoveCause } from './event-details.js';
import type { Game } from './game.js';
import type { Outbox } from './outbox.js';
import { Preferences } from './storage/preferences.js';
import { Saves, type Save } from './storage/saves.js';
import { Statistics } from './storage/statistics.js';
import { Store } from './storage/store.js';
import type { Surroundings } from './surroundings.js';

/** What just happened. Observers hear it at once, before the host's listeners can react. */
export type Change =
  | { type: 'deal'; resumed: boolean }
  | { type: 'move'; move: Move; cause: MoveCause; before: Position; after: Position }
  | { type: 'undo'; move: Move }
  | { type: 'win' | 'close' | 'pause' };

/** The game on the table. Every change passes through here to be saved, counted and reported. */
export class Session {
  readonly observers = new Set<(change: Change) => void>();
  readonly surroundings: Surroundings;
  readonly saves: Saves;
  readonly statistics: Statistics;
  readonly preferences: Preferences;
  /** The variant on the table, or the name asked for when there is no such game. */
  variantName = '';
  readonly #outbox: Outbox;
  #current?: Save;
  #counted = false;
  #active = false;

  constructor(surroundings: Surroundings, outbox: Outbox) {
    const store = new Store(surroundings, (message) => this.fail('unreadable-save', message));
    this.surroundings = surroundings;
    this.saves = new Saves(store, surroundings);
    this.statistics = new Statistics(store);
    this.preferences = new Preferences(store);
    this.#outbox = outbox;
  }

  get game(): Game | undefined {
    return this.#current?.game;
  }

  get id(): string | undefined {
    return this.#current?.id;
  }

  /** Puts a game on the table, or clears it. */
  start(save: Save | undefined, resumed = false): void {
    this.#current = save;
    this.#counted = resumed;
    if (save) {
      this.variantName = save.game.variant.id;
      this.#post('deal', { resumed });
      if (save.game.started && !resumed) this.saves.write(save);
    }
    this.#notify(save ? { type: 'deal', resumed } : { type: 'close' });
    this.#runClock();
    this.#outbox.flush();
  }

  /** Gives up the current game for good: it ends a streak, and will not resume. */
  abandon(): void {
    if (!this.game?.started) return;
    if (this.game.inProgress) this.statistics.abandon(this.variantName, this.id!);
    this.saves.remove(this.variantName);
  }

  move(move: Move, cause: MoveCause, joined = false): boolean {
    const { game } = this;
    if (!game || game.moveCount >= MAX_MOVES || whyIllegal(game.position, move)) return false;
    game.play(move, joined);
    game.assisted ||= cause === 'show-me';
    this.#reportMove(game, move, cause);
    return this.#settle(game);
  }

  /** Takes back the last move or group of moves, or all moves after the given number. */
  undo(backTo = Infinity): boolean {
    const { game } = this;
    if (!game?.moveCount) return false;
    game.undoCount++;
    do {
      const move = game.stepBack();
      this.#post('undo', {
        ...move,
        cards: cardsMoved(game.position, move),
        moveCount: game.moveCount,
      });
      this.#notify({ type: 'undo', move });
    } while (backTo === Infinity ? game.insideGroup : game.moveCount > backTo);
    return this.#settle(game);
  }

  redo(): boolean {
    const { game } = this;
    if (!game?.canRedo) return false;
    do this.#reportMove(game, game.stepForward(), 'redo');
    while (game.insideGroup);
    return this.#settle(game);
  }

  /** The clock runs only while the element is on a visible page. */
  setActive(active: boolean): void {
    this.#active = active;
    this.#runClock();
    if (active) return this.followOtherTab();
    this.saveQuietly();
    this.#notify({ type: 'pause' });
  }

  /** Saves the clock and tallies, but never over moves made in another tab. */
  saveQuietly(): void {
    if (this.game?.started && !this.saves.changedElsewhere(this.variantName)) {
      this.saves.write(this.#current!);
    }
  }

  /** Catches up when the same deal has been played on elsewhere. */
  followOtherTab(): void {
    const current = this.#current;
    if (!current || !this.saves.changedElsewhere(this.variantName)) return;
    const save = this.saves.peek(current);
    const movesOf = ({ game }: Save): string => JSON.stringify(game.toRecord().moves);
    if (save && movesOf(save) !== movesOf(current)) this.start(save, true);
  }

  report<Name extends EventName>(name: Name, facts: EventFacts[Name]): void {
    this.#post(name, facts);
    this.#outbox.flush();
  }

  /** Errors turn up in the middle of other work, so the host hears of them just after it. */
  fail(code: ErrorCode, message: string): void {
    this.#post('game-error', { code, message });
    queueMicrotask(() => this.#outbox.flush());
  }

  #reportMove(game: Game, { from, to, count }: Move, cause: MoveCause): void {
    const { moveCount, position: after } = game;
    const move = { from, to, count };
    this.#post('move', {
      ...move,
      cards: cardsMoved(game.positions[moveCount - 1], move),
      cause,
      moveCount,
    });
    this.#notify({ type: 'move', move, cause, before: game.positions[moveCount - 1], after });
  }

  #settle(game: Game): true {
    const save = this.#current!;
    this.#runClock();
    if (!this.#counted && !game.hasBeenWon) this.statistics.begin(this.variantName, save.id);
    this.#counted = true;
    if (isWon(game.position) && !game.hasBeenWon) this.#win(save);
    this.saves.write(save);
    this.#outbox.flush();
    return true;
  }

  #win({ game, id }: Save): void {
    game.hasBeenWon = true;
    const { seed, moveCount, undoCount, hintCount, assisted } = game;
    const score = { moveCount, elapsedMs: game.clock.elapsedMs };
    if (assisted) {
      this.statistics.withdraw(this.variantName, id);
    } else {
      const day = dayOfDaily(this.variantName, seed, this.surroundings.date());
      this.statistics.win(this.variantName, id, seed === null ? {} : { score, day });
    }
    this.#post('win', { ...score, undoCount, hintCount, assisted, record: game.toRecord() });
    this.#notify({ type: 'win' });
  }

  #runClock(): void {
    const { game } = this;
    if (game) game.clock.running = this.#active && game.started && !isWon(game.position);
  }

  #post<Name extends EventName>(name: Name, facts: EventFacts[Name]): void {
    this.#outbox.add(name, { variant: this.variantName, seed: this.game?.seed ?? null }, facts);
  }

  #notify(change: Change): void {
    for (const observer of this.observers) observer(change);
  }
}
