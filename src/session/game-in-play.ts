import type { Day } from '../engine/days.js';
import { whyIllegal } from '../engine/moves.js';
import { isWon } from '../engine/position.js';
import { MAX_MOVES, type GameRecord } from '../engine/record.js';
import type { Move } from '../engine/ruleset.js';
import type { Saves } from '../storage/saves.js';
import { Clock } from './clock.js';
import type { Environment } from './environment.js';
import type { MoveCause, Report } from './events.js';
import {
  atMove,
  isInProgress,
  isStarted,
  recordOf,
  scoreSoFar,
  withMove,
  type Game,
} from './game.js';
import type { Profile } from './profile.js';

/** A game, with the time that has been spent on it. */
export interface TimedGame {
  game: Game;
  elapsedMs: number;
}

/** Where the game is saved, and which deal the page itself asks for there. */
export interface SavePlace {
  saves?: Saves;
  page: string;
}

interface Context {
  environment: Environment;
  profile: Profile;
  report: Report;
  today(): Day;
  /** Called at each whole second of play. */
  tick(): void;
}

/** The one owner of the game on the table. Every change to it is timed, counted and saved here. */
export class GameInPlay {
  readonly #context: Context;
  readonly #clock: Clock;
  #game?: Game;
  #place: SavePlace = { page: '' };
  #isCounted = false;
  #isAttended = false;

  constructor(context: Context) {
    this.#context = context;
    this.#clock = new Clock(context.environment, context.tick);
  }

  get game(): Game | undefined {
    return this.#game;
  }

  get saves(): Saves | undefined {
    return this.#place.saves;
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get record(): GameRecord | undefined {
    return this.#game && recordOf(this.#game, this.elapsedMs);
  }

  /** The clock runs only while the player can play. */
  attend(isAttended: boolean): void {
    this.#isAttended = isAttended;
    const game = this.#game;
    this.#clock.run(isAttended && isInProgress(game));
  }

  saveAt(place: SavePlace): void {
    this.#place = place;
  }

  start(timed: TimedGame, resumed: boolean): void {
    this.swapIn(timed);
    this.#isCounted = resumed && isStarted(timed.game);
    this.#context.report({ type: 'deal', resumed, day: timed.game.day });
  }

  /** Replaces the game with another copy of it, such as one with a later clock. */
  swapIn({ game, elapsedMs }: TimedGame): void {
    this.#game = game;
    this.#clock.reset(elapsedMs);
    this.attend(this.#isAttended);
  }

  clear(): void {
    this.#game = undefined;
    this.#clock.reset(0);
    this.#context.report({ type: 'close' });
  }

  /** Gives the game up for good: it ends a streak, and will not resume. */
  abandon(): void {
    const game = this.#game;
    if (!game) return;
    if (isInProgress(game)) this.#context.profile.countLoss(game);
    this.saves?.discard(game.id);
  }

  /** Makes a move if it is legal. With `autoPlay`, the cards that it frees follow it home. */
  move(move: Move, cause: MoveCause, { joined = false, autoPlay = false } = {}): boolean {
    const game = this.#game;
    if (!game || whyIllegal(game.position, move)) return false;
    if (game.moveCount >= MAX_MOVES) {
      this.#context.report({ type: 'move-limit' });
      return false;
    }
    if (cause === 'show-me' && !game.assisted) this.#context.profile.markShown(game);
    const assisted = game.assisted || cause === 'show-me';
    this.#advance({ ...withMove(game, move, joined), assisted }, cause);
    // A card that the player has just taken back is left where they put it.
    if (autoPlay && !move.from.startsWith('foundation')) this.#playSafeCards();
    return this.#settle();
  }

  /** Takes back the last move or group of moves, or all moves after the given number. */
  undo(backTo?: number): boolean {
    let game = this.#game;
    if (!game?.moveCount) return false;
    game = { ...game, undoCount: game.undoCount + 1 };
    do {
      const after = game.position;
      game = this.#game = atMove(game, game.moveCount - 1);
      const { position: before, moves, moveCount } = game;
      this.#context.report({ type: 'undo', move: moves[moveCount], before, after, moveCount });
    } while (backTo === undefined ? game.joined.includes(game.moveCount) : game.moveCount > backTo);
    return this.#settle();
  }

  redo(): boolean {
    let game = this.#game;
    if (!game || game.moveCount === game.moves.length) return false;
    do this.#advance((game = atMove(game, game.moveCount + 1)), 'redo');
    while (game.joined.includes(game.moveCount));
    return this.#settle();
  }

  countHint(): void {
    const game = this.#game!;
    this.#game = { ...game, hintCount: game.hintCount + 1 };
    this.saveClock();
  }

  save(): void {
    const { saves, page } = this.#place;
    if (!this.#game || !saves) return;
    const { id, day, late, playedAt } = this.#game;
    const savedAt = this.#context.environment.time();
    const daily = { day: day ?? undefined, late: late || undefined };
    saves.write({ savedAt, playedAt, id, ...daily, page, record: this.record! });
    this.#context.profile.checkRoom();
  }

  /** Saves the clock and tallies, but never over what another tab has saved. */
  saveClock(): void {
    if (this.#game && isStarted(this.#game) && !this.saves?.changedElsewhere) this.save();
  }

  #playSafeCards(): void {
    for (;;) {
      const game = this.#game!;
      const move = game.position.ruleset.safeMove(game.position);
      if (!move || game.moveCount >= MAX_MOVES) return;
      this.#advance(withMove(game, move, true), 'auto-play');
    }
  }

  #advance(game: Game, cause: MoveCause): void {
    this.#game = game;
    const { moves, positions, moveCount, position: after } = game;
    const [move, before] = [moves[moveCount - 1], positions[moveCount - 1]];
    this.#context.report({ type: 'move', move, before, after, moveCount, cause });
  }

  #settle(): true {
    const { environment, profile, report, today } = this.#context;
    const game = { ...this.#game!, playedAt: environment.time() };
    const isFirstWin = !game.hasBeenWon && isWon(game.position);
    if (!this.#isCounted && !game.hasBeenWon) profile.countStart(game, today(), this.saves);
    this.#isCounted = true;
    this.#game = isFirstWin ? { ...game, hasBeenWon: true } : game;
    this.attend(this.#isAttended);
    if (isFirstWin) {
      const { day, moveCount, undoCount, hintCount, assisted } = game;
      const { elapsedMs } = this;
      profile.countWin(game, elapsedMs, today());
      const tallies = { moveCount, elapsedMs, undoCount, hintCount, assisted };
      report({ type: 'win', day, score: scoreSoFar(game), ...tallies, record: this.record! });
    }
    this.save();
    return true;
  }
}
