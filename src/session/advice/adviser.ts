import { isSameMove } from '../../engine/moves.js';
import { isWon } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Advice, Hint, HintLine } from './advice.js';
import { BackgroundTask, type BackgroundContext } from '../background/task.js';
import { changesTable, type SessionEvent } from '../events.js';
import type { Game } from '../play/game.js';
import type { Solvers } from '../background/load-solvers.js';

type AdviceSearch = (solvers: Solvers, signal: AbortSignal) => Promise<Advice>;

/** Answers the player's questions about the position. It never speaks unasked. */
export class Adviser {
  readonly #task: BackgroundTask;
  readonly #countHint: () => void;
  #advice?: Advice;
  /** Keeping to one line is what stops hints from going in circles. */
  #line?: HintLine;
  /** Those who wait for the hint that is being worked out. */
  #replies: ((hint: Hint) => void)[] = [];

  constructor(context: BackgroundContext, countHint: () => void) {
    this.#task = new BackgroundTask(context);
    this.#countHint = countHint;
  }

  get advice(): Advice | undefined {
    return this.#advice;
  }

  get thinking(): boolean {
    return this.#task.isRunning;
  }

  /** The rest of the line that the last hint came from, if it is known to win. */
  get winningMoves(): readonly Move[] | undefined {
    return this.#line?.verdict === 'winnable' ? this.#line.moves : undefined;
  }

  /** The reply is `unknown` with no move if the position changes first. */
  hint(game: Game | undefined, fair: boolean, reply: (hint: Hint) => void): void {
    if (!game || isWon(game.position)) {
      return reply({ verdict: game ? 'winnable' : 'unknown', move: null });
    }
    if (!this.#replies.length) {
      this.#ask(({ findHint }, signal) => findHint(game, fair, this.#line, signal));
    }
    this.#replies.push(reply);
  }

  odds(game: Game): void {
    this.#ask(({ estimateOdds }, signal) => estimateOdds(game, signal));
  }

  lookBack(game: Game): void {
    this.#ask(({ lookBack }, signal) => lookBack(game, signal));
  }

  dismiss(): void {
    this.#task.cancel();
    this.#conclude(undefined);
  }

  /** Drops the line too, as when it came from a solver that may no longer be asked. */
  forget(): void {
    this.dismiss();
    this.#line = undefined;
  }

  follow(event: SessionEvent): void {
    const { type } = event;
    const line = this.#line;
    if (type === 'suspend') this.dismiss();
    if (changesTable(event)) this.forget();
    if (type === 'move' && line && line.moves.length > 1 && isSameMove(event.move, line.moves[0])) {
      this.#line = { verdict: line.verdict, moves: line.moves.slice(1) };
    }
  }

  #ask(search: AdviceSearch): void {
    this.dismiss();
    this.#task.start(search, (advice) => {
      if (advice) this.#countHint();
      this.#conclude(advice);
    });
  }

  #conclude(advice: Advice | undefined): void {
    this.#advice = advice;
    if (advice?.kind === 'hint') this.#line = advice;
    for (const reply of this.#replies.splice(0)) {
      if (advice?.kind === 'hint') reply({ verdict: advice.verdict, move: { ...advice.move } });
      else reply({ verdict: advice?.kind === 'lost' ? 'unwinnable' : 'unknown', move: null });
    }
  }
}
