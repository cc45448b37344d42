import type { Move } from '../engine/ruleset.js';
import { isWon } from '../engine/position.js';
import { decideWithin } from '../solvers/decide.js';
import type { Verdict } from '../solvers/search.js';
import { runInSlices } from '../solvers/slices.js';
import type { Game } from './game.js';
import { guessMove } from './progress.js';
import type { Session } from './session.js';

export interface Hint {
  verdict: Verdict;
  /** The next move of a winning line, a guess when the verdict is `unknown`, or null. */
  move: Move | null;
}

/** Where a lost game went wrong. */
interface WayBack {
  /** The number of moves after which the game was last proved winnable, if it ever was. */
  moveCount?: number;
  /** Whether the position after that one is proved lost; with no `moveCount`, the deal itself. */
  certain: boolean;
}

export type Advice = Hint & { wayBack?: WayBack };

const HINT_TIME_MS = 1500;
const LOOK_BACK_TIME_MS = 700;
/** How many recent positions a guess must not lead back to. */
const GUESS_MEMORY = 12;

function isSameMove(a: Move, b: Move): boolean {
  return a.from === b.from && a.to === b.to && a.count === b.count;
}

/** Moves only ever turn a winnable game into a lost one, so the turning point can be bisected. */
async function findWayBack(game: Game, signal: AbortSignal): Promise<WayBack> {
  let winnable = -1;
  let notWinnable = game.moveCount;
  let certain = true;
  while (notWinnable - winnable > 1 && !signal.aborted) {
    const middle = (winnable + notWinnable) >> 1;
    const options = { timeLimitMs: LOOK_BACK_TIME_MS, signal };
    const { verdict } = await decideWithin(game.positions[middle], options);
    if (verdict === 'winnable') {
      winnable = middle;
    } else {
      notWinnable = middle;
      certain = verdict === 'unwinnable';
    }
  }
  return winnable < 0 ? { certain } : { moveCount: winnable, certain };
}

/** Answers the player's request for a hint. It never speaks unasked. */
export class Adviser {
  /** The answer for the current position, once it has been asked for. */
  advice?: Advice;
  /** The rest of a winning line. Keeping to one line is what stops hints from going in circles. */
  line: Move[] = [];
  readonly #session: Session;
  readonly #changed: () => void;
  #asking?: { stop: AbortController; answer: Promise<Hint> };

  constructor(session: Session, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
    session.observers.add((change) => {
      this.dismiss();
      if (change.type === 'pause') return;
      const [next, ...rest] = this.line;
      this.line = change.type === 'move' && next && isSameMove(change.move, next) ? rest : [];
    });
  }

  get thinking(): boolean {
    return !!this.#asking;
  }

  /** Resolves to `unknown` with no move if the position changes first. */
  ask(): Promise<Hint> {
    const { game } = this.#session;
    if (!game || isWon(game.position)) {
      return Promise.resolve({ verdict: game ? 'winnable' : 'unknown', move: null });
    }
    if (!this.#asking) {
      const stop = new AbortController();
      this.#asking = { stop, answer: this.#answer(game, stop.signal) };
      this.#changed();
    }
    return this.#asking.answer;
  }

  dismiss(): void {
    this.#asking?.stop.abort();
    this.#asking = this.advice = undefined;
  }

  async #answer(game: Game, signal: AbortSignal): Promise<Hint> {
    const advice = await this.#think(game, signal);
    if (signal.aborted) return { verdict: 'unknown', move: null };
    this.#asking = undefined;
    this.advice = advice;
    game.hintCount++;
    this.#session.saveQuietly();
    this.#changed();
    return { verdict: advice.verdict, move: advice.move && { ...advice.move } };
  }

  async #think(game: Game, signal: AbortSignal): Promise<Advice> {
    const { position, positions, moveCount } = game;
    const { verdict, moves } = this.line.length
      ? { verdict: 'winnable' as const, moves: this.line }
      : await decideWithin(position, { timeLimitMs: HINT_TIME_MS, signal });
    if (verdict === 'unwinnable') {
      return { verdict, move: null, wayBack: await findWayBack(game, signal) };
    }
    if (verdict === 'unknown') {
      const previous = positions.slice(Math.max(0, moveCount - GUESS_MEMORY), moveCount);
      const guess = await runInSlices(guessMove(position, previous), { signal });
      return { verdict, move: guess ?? null };
    }
    if (!signal.aborted) this.line = moves;
    return { verdict, move: moves[0] };
  }
}
