import { hasUnseenStock, isWon, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Tier } from '../../solvers/coach/types.js';
import { finishingMoves } from '../play/auto-finish.js';
import { BackgroundTask, type BackgroundContext } from '../background/task.js';
import type { Game } from '../play/game.js';

/** The search is fetched when a game first needs it. If that fails, the next position tries again. */
export function isStuck(position: Position, signal: AbortSignal): Promise<boolean> {
  return import('../../solvers/stuck.js').then(
    (search) => search.isStuck(position, signal),
    () => false,
  );
}

/** What is worth volunteering about a game: a sure finish, a dead end, and how hard a win was. */
export class Analysis {
  readonly #context: BackgroundContext;
  readonly #rating: BackgroundTask;
  #game?: Game;
  #finish?: Move[];
  #stuck = false;
  #hasReportedStuck = false;
  #stuckSearch?: AbortController;
  #rated?: { start: Position; tier?: Tier };

  constructor(context: BackgroundContext) {
    this.#context = context;
    this.#rating = new BackgroundTask(context);
  }

  get stuck(): boolean {
    return this.#stuck;
  }

  get tier(): Tier | undefined {
    return this.#rated?.start === this.#game?.positions[0] ? this.#rated?.tier : undefined;
  }

  /** The moves of an auto-finish. To offer one over an unseen stock would be to peek. */
  finish(fair: boolean): Move[] | undefined {
    return this.#game && !(fair && hasUnseenStock(this.#game.position)) ? this.#finish : undefined;
  }

  /** Looks at the game as it now is. Searches run only while the element is on a visible page. */
  update(game: Game | undefined, away: boolean): void {
    const last = this.#game;
    this.#game = game;
    if (game?.position !== last?.position) {
      const isSameGame = game?.positions[0] === last?.positions[0];
      // No move leads out of a dead end.
      this.#stuck &&=
        isSameGame &&
        game!.positions[last!.moveCount] === last!.position &&
        game!.moveCount > last!.moveCount;
      this.#hasReportedStuck &&= isSameGame;
      this.#finish = game && finishingMoves(game.position);
      this.#stopSearching();
    }
    if (!game || away) return this.#stopSearching();
    if (isWon(game.position)) this.#rate(game);
    else if (!this.#stuck && !this.#stuckSearch) void this.#searchForProgress(game);
  }

  #stopSearching(): void {
    this.#rating.cancel();
    this.#stuckSearch?.abort();
    this.#stuckSearch = undefined;
  }

  async #searchForProgress({ position, moveCount }: Game): Promise<void> {
    const { signal } = (this.#stuckSearch = new AbortController());
    // Lets a burst of changes end, so that only the last position is searched.
    await undefined;
    const stuck = !signal.aborted && !hasUnseenStock(position) && (await isStuck(position, signal));
    if (signal.aborted) return;
    const isNews = !this.#hasReportedStuck;
    this.#hasReportedStuck = stuck;
    if (!stuck) return;
    this.#context.transact(() => {
      this.#stuck = true;
      if (isNews) this.#context.report({ type: 'stuck', moveCount });
    });
  }

  #rate({ seed, positions: [start] }: Game): void {
    if (seed === null || this.#rated?.start === start || this.#rating.isRunning) return;
    this.#rating.start(
      ({ rateDeal, runInSlices }, signal) => runInSlices(rateDeal(start), { signal }),
      (rating) => {
        const isTier = rating !== 'unknown' && rating !== 'unwinnable';
        this.#rated = { start, tier: isTier ? rating : undefined };
      },
    );
  }
}
