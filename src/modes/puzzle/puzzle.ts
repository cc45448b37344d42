import type { TemplateResult } from 'lit';
import { isWon } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { isStuck } from '../../session/advice/analysis.js';
import { BackgroundTask } from '../../session/background/task.js';
import type { Command } from '../../session/commands.js';
import type { SessionEvent } from '../../session/events.js';
import { recordOf, scoreSoFar, type Game } from '../../session/play/game.js';
import { Documents } from '../../storage/documents.js';
import { readMoves, writeMoves } from '../../storage/move-text.js';
import { gameOf, JUMP, Line } from '../line.js';
import { Replay } from '../replay/replay.js';
import type { Script } from '../request.js';
import type { Drawing, Scene, SceneContext } from '../scene.js';
import { renderPuzzleBars, type Outcome, type PuzzleControls } from './bars.js';
import { readProgress, writeProgress, type Progress } from './progress.js';

/** Asks for a win, perhaps within so many moves. It counts in no statistics. */
export class Puzzle implements Scene, PuzzleControls {
  readonly mode = 'puzzle';
  readonly script: Script;
  /** The solver has looked for a solution in vain. */
  lacksSolution = false;
  isNewsClosed = false;
  readonly #context: SceneContext;
  readonly #documents: Documents;
  readonly #search: BackgroundTask;
  #progress: Progress;
  #line: Line;
  #solution?: Replay;
  #isStuck = false;
  #stuckSearch?: AbortController;
  /** When this try began, and how long it took once it is won. */
  #startedAt?: number;
  #tookMs?: number;

  constructor(context: SceneContext, script: Script) {
    const { environment, publish } = context;
    const reportUnreadable = (message: string): void =>
      queueMicrotask(() => publish({ type: 'error', code: 'unreadable-save', message }));
    this.#context = context;
    this.script = script;
    this.#documents = new Documents({ ...environment, reportUnreadable });
    this.#search = new BackgroundTask({
      report: publish,
      transact(change) {
        change();
        publish();
      },
    });
    this.#progress = readProgress(this.#documents, script);
    this.#line = new Line(gameOf(script, []));
    for (const move of readMoves(this.#progress.moves).moves) {
      if (!this.#follow({ type: 'move', move, cause: 'script' })) break;
    }
    if (isWon(this.game.position)) this.#tookMs = 0;
    void this.#lookForDeadEnd();
  }

  get game(): Game {
    return (this.#solution ?? this.#line).game;
  }

  get isFrozen(): boolean {
    return this.#solution?.isFrozen ?? (!this.movesLeft || this.outcome === 'solved');
  }

  get elapsedMs(): number {
    const now = this.#context.environment.now();
    return this.#tookMs ?? Math.round(now - (this.#startedAt ?? now));
  }

  get isSolved(): boolean {
    return this.#progress.isSolved;
  }

  get isThinking(): boolean {
    return this.#search.isRunning;
  }

  get movesLeft(): number {
    return (this.script.moveLimit ?? Infinity) - this.#line.game.moveCount;
  }

  get outcome(): Outcome | undefined {
    if (isWon(this.#line.game.position)) return 'solved';
    if (!this.movesLeft) return 'outOfMoves';
    return this.#isStuck ? 'stuck' : undefined;
  }

  dispatch(command: Command): boolean {
    if (this.#solution) return this.#solution.dispatch(command);
    if (command.type === 'restart') return this.#retry();
    const events = this.#follow(command);
    if (!events) return false;
    this.#startedAt ??= this.#context.environment.now();
    if (command.type === 'undo') this.#progress.undoCount++;
    const isFirstWin = this.outcome === 'solved' && this.#tookMs === undefined;
    this.#settle(isFirstWin ? [...events, this.#win()] : events);
    return true;
  }

  press(key: string): boolean {
    return !!this.#solution?.press(key);
  }

  stop(): void {
    this.#solution?.stop();
    this.#search.cancel();
  }

  closeNews(): void {
    this.isNewsClosed = true;
    this.#context.publish();
  }

  /** The writer's solution, or else the solver's. */
  showSolution(): void {
    const { start, moves, moveLimit = Infinity } = this.script;
    if (moves.length) return this.#replay(moves);
    this.isNewsClosed = false;
    this.#search.start(
      ({ findSolution }, signal) => findSolution(start, moveLimit, signal),
      (found) => {
        this.lacksSolution = found?.length === 0;
        if (found?.length) this.#replay(found);
      },
    );
    this.#context.publish();
  }

  render(drawing: Drawing): TemplateResult {
    const { model, board } = drawing;
    return (
      this.#solution?.render(drawing) ??
      board({ look: 'puzzle', bars: renderPuzzleBars(model, this) })
    );
  }

  #follow(command: Command): SessionEvent[] | undefined {
    return command.type === 'move' && this.isFrozen ? undefined : this.#line.follow(command);
  }

  #retry(): true {
    this.#line = new Line(gameOf(this.script, []));
    this.#startedAt = this.#tookMs = undefined;
    this.#progress.undoCount = 0;
    this.#settle(JUMP);
    return true;
  }

  #win(): SessionEvent {
    const { undoCount, hasSeenSolution: assisted } = this.#progress;
    const game = { ...this.game, hasBeenWon: true, undoCount, assisted };
    const elapsedMs = (this.#tookMs = this.elapsedMs);
    const tallies = { moveCount: game.moveCount, elapsedMs, undoCount, hintCount: 0, assisted };
    this.#progress.isSolved = true;
    const record = recordOf(game, elapsedMs);
    return { type: 'win', mode: 'puzzle', day: null, score: scoreSoFar(game), ...tallies, record };
  }

  #replay(moves: Move[]): void {
    const leave = (): void => {
      this.stop();
      this.#solution = undefined;
      this.#context.publish(...JUMP);
    };
    const exit = { label: 'backToPuzzle' as const, leave };
    this.#solution = new Replay(this.#context, { ...this.script, moves }, exit);
    this.#progress.hasSeenSolution = true;
    this.#settle(JUMP);
  }

  #settle(events: SessionEvent[]): void {
    const { moves, moveCount } = this.#line.game;
    this.#progress.moves = writeMoves(moves.slice(0, moveCount), []);
    this.lacksSolution = this.isNewsClosed = false;
    writeProgress(this.#documents, this.script, this.#progress);
    void this.#lookForDeadEnd();
    this.#context.publish(...events);
  }

  async #lookForDeadEnd(): Promise<void> {
    const { position, moveCount } = this.#line.game;
    this.#stuckSearch?.abort();
    this.#isStuck = false;
    const { signal } = (this.#stuckSearch = new AbortController());
    if (this.outcome || !(await isStuck(position, signal)) || signal.aborted) return;
    this.#isStuck = true;
    this.#context.publish({ type: 'stuck', moveCount });
  }
}
