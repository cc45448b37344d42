import type { Day } from '../../engine/days.js';
import { whyIllegal } from '../../engine/moves.js';
import { isWon } from '../../engine/position.js';
import { MAX_MOVES, type GameRecord } from '../../engine/record.js';
import type { Move } from '../../engine/ruleset.js';
import type { PagePlace } from '../../storage/bookmarks.js';
import { isSameLine, savedGameOf, type SavedGame } from '../../storage/saved-game.js';
import { Clock } from './clock.js';
import type { Environment } from '../environment.js';
import type { MoveCause, Report } from '../events.js';
import {
  atMove,
  isInProgress,
  isStarted,
  recordOf,
  scoreSoFar,
  withMove,
  type Game,
} from './game.js';
import { moveEvent, undoEvent } from './move-events.js';
import type { Profile } from '../saving/profile.js';
import { Saver, type PageFacts } from '../saving/saver.js';

/** A game, with the time that has been spent on it. */
export interface TimedGame {
  game: Game;
  elapsedMs: number;
  /** Its copy on the shelf, if it came from there. */
  saved?: SavedGame;
  /** It was paused when its page was left. */
  paused?: boolean;
}

export type Pauser = 'player' | 'host';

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
  readonly #saver: Saver;
  #game?: Game;
  #pausedBy?: Pauser;
  /** The pause came with the game from its save, and goes with it. */
  #isPauseSaved = false;
  #isCounted = false;
  #isAttended = false;

  constructor(context: Context) {
    this.#context = context;
    this.#clock = new Clock(context.environment, context.tick);
    this.#saver = new Saver(context.profile.site);
  }

  get game(): Game | undefined {
    return this.#game;
  }

  /** The game as it was last saved. Undefined for a deal that nobody has moved in or chosen. */
  get saved(): SavedGame | undefined {
    return this.#saver.saved;
  }

  get pausedBy(): Pauser | undefined {
    return this.#pausedBy;
  }

  get elapsedMs(): number {
    return this.#clock.elapsedMs;
  }

  get record(): GameRecord | undefined {
    return this.#game && recordOf(this.#game, this.elapsedMs);
  }

  /** The clock runs only while the player can play. */
  attend(isAttended = this.#isAttended): void {
    this.#isAttended = isAttended;
    this.#clock.run(isAttended && !this.#pausedBy && isInProgress(this.#game));
  }

  pause(by: Pauser | undefined): void {
    this.#pausedBy = by;
    this.#isPauseSaved = false;
    this.attend();
  }

  moveTo(place: PagePlace | undefined, page: PageFacts): void {
    this.#saver.moveTo(place, page);
  }

  start({ game, elapsedMs, saved, paused }: TimedGame): void {
    this.#game = game;
    this.#saver.saved = saved;
    this.#isCounted = !!saved && isStarted(game);
    if (this.#isPauseSaved) this.#pausedBy = undefined;
    this.#isPauseSaved = !!paused && !this.#pausedBy;
    if (this.#isPauseSaved) this.#pausedBy = 'player';
    this.#clock.reset(elapsedMs);
    this.attend();
    this.#context.report({ type: 'deal', resumed: !!saved, day: game.day });
  }

  /** Puts other moves in the place of this game's. It is still the same game. */
  rewrite({ game, elapsedMs }: TimedGame): void {
    const { id, revision } = this.#game!;
    this.#game = { ...game, id, revision: revision + 1 };
    this.#clock.reset(elapsedMs);
    this.attend();
    this.#context.report({ type: 'deal', resumed: false, day: game.day });
    this.takeUp();
  }

  /** Takes over the time and the hints that another tab has spent at the same point of the game. */
  followClock(saved: SavedGame): void {
    const game = this.#game!;
    this.#game = { ...game, hintCount: Math.max(game.hintCount, saved.hintCount ?? 0) };
    if (saved.elapsedMs <= this.elapsedMs) return;
    this.#clock.reset(saved.elapsedMs);
    this.attend();
  }

  clear(): void {
    this.#game = this.#saver.saved = undefined;
    this.#clock.reset(0);
    this.#context.report({ type: 'close' });
  }

  /** Counts the game as lost. Returns its save, from which it can be brought back. */
  giveUp(): SavedGame | undefined {
    const { profile } = this.#context;
    this.saveClock(false);
    const [game, { saved }] = [this.#game, this.#saver];
    if (!game || !saved || !isInProgress(game)) return undefined;
    profile.giveUp(game, saved, this.#isCounted);
    return profile.site.shelf.linesOf(saved).find((line) => isSameLine(line, saved));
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

  /** Sends home the cards that are safe already. One undo takes them all back. */
  autoPlay(): void {
    const position = this.#game?.position;
    const move = !this.pausedBy && position?.ruleset.safeMove(position);
    if (move) this.move(move, 'auto-play', { autoPlay: true });
  }

  /** Takes back the last move or group of moves, or all moves after the given number. */
  undo(backTo?: number): boolean {
    let game = this.#game;
    if (!game?.moveCount) return false;
    game = { ...game, undoCount: game.undoCount + 1 };
    do {
      game = this.#game = atMove(game, game.moveCount - 1);
      this.#context.report(undoEvent(game));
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

  /** Saves the game as the one that this place shows. */
  save(): void {
    if (!this.#game) return;
    this.#put(false);
    this.#saver.markPlace();
    this.#context.profile.countWinnings(this.#game);
    this.#context.profile.checkRoom(this.#game.id);
  }

  /** The player has gone back to this game, which is in play again if it was given up. */
  takeUp(): void {
    this.#touch();
    this.save();
  }

  markPlace(): void {
    this.#saver.markPlace();
  }

  noteShown(game: SavedGame | undefined): boolean {
    return this.#saver.noteShown(game);
  }

  /** Saves the clock, the tallies and the pause, but never over what another tab has saved. */
  saveClock(paused = !!this.#pausedBy): void {
    const game = this.#game;
    if (game && isStarted(game) && !this.#saver.changedElsewhere) this.#put(paused);
  }

  #put(paused: boolean): void {
    const { id, day, late, playedAt, revision } = this.#game!;
    const daily = { day: day ?? undefined, late: late || undefined };
    const facts = { id, playedAt, revision, ...daily, paused: paused || undefined };
    this.#saver.put(savedGameOf(this.record!, facts));
  }

  /** Notes that the game is being played. If it was given up anywhere, that takes the loss back. */
  #touch(): void {
    const { environment, profile } = this.#context;
    const game = { ...this.#game!, playedAt: environment.time() };
    const mayBeGivenUp = this.#isCounted && !game.hasBeenWon && this.#saver.changedElsewhere;
    this.#game = mayBeGivenUp ? { ...game, revision: profile.countReturn(game) } : game;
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
    this.#context.report(moveEvent(game, cause));
  }

  #settle(): true {
    const { profile, report, today } = this.#context;
    this.#touch();
    const game = this.#game!;
    const isFirstWin = !game.hasBeenWon && isWon(game.position);
    if (!this.#isCounted && !game.hasBeenWon) profile.countStart(game);
    this.#isCounted = true;
    this.#game = isFirstWin ? { ...game, hasBeenWon: true } : game;
    this.attend();
    if (isFirstWin) {
      const { day, moveCount, undoCount, hintCount, assisted } = game;
      const { elapsedMs } = this;
      profile.countWin(game, elapsedMs, today());
      const tallies = {
        mode: 'play' as const,
        moveCount,
        elapsedMs,
        undoCount,
        hintCount,
        assisted,
      };
      report({ type: 'win', day, score: scoreSoFar(game), ...tallies, record: this.record! });
    }
    this.save();
    return true;
  }
}
