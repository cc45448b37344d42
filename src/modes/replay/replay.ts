import type { TemplateResult } from 'lit';
import type { Command } from '../../session/commands.js';
import type { SessionEvent } from '../../session/events.js';
import type { Game } from '../../session/play/game.js';
import { gameOf, JUMP, Line } from '../line.js';
import type { Script } from '../request.js';
import type { Drawing, Scene, SceneContext } from '../scene.js';
import { renderReplayBars } from './bars.js';
import type { Exit, ReplayControls } from './controls.js';

const STEP_MS = 700;
const READING_MS_PER_LETTER = 45;

/** Steps through a writer's moves. A reader's own are made on a copy, so they never change those. */
export class Replay implements Scene, ReplayControls {
  readonly mode = 'replay';
  readonly script: Script;
  readonly exit?: Exit;
  readonly written: Line;
  trial?: Line;
  readonly #context: SceneContext;
  #cancelStep?: () => void;

  constructor(context: SceneContext, script: Script, exit?: Exit) {
    this.#context = context;
    this.script = script;
    this.exit = exit;
    this.written = new Line(gameOf(script, script.moves));
  }

  get game(): Game {
    return (this.trial ?? this.written).game;
  }

  get isFrozen(): boolean {
    return !this.trial;
  }

  get isPlaying(): boolean {
    return !!this.#cancelStep;
  }

  dispatch(command: Command): boolean {
    if (command.type === 'move' && !this.trial) return false;
    return this.#stopWith((this.trial ?? this.written).follow(command));
  }

  press(key: string): boolean {
    const { moveCount, moves } = this.game;
    const keys: Record<string, number> = {
      ArrowLeft: moveCount - 1,
      ArrowRight: moveCount + 1,
      Home: 0,
      End: moves.length,
    };
    if (this.trial || !Object.hasOwn(keys, key)) return false;
    this.goTo(keys[key]);
    return true;
  }

  goTo(moveCount: number): void {
    this.trial = undefined;
    this.#stopWith(this.written.goTo(moveCount) ?? JUMP);
  }

  /** From the end, it starts again. */
  play(): void {
    const { moveCount, moves } = this.game;
    this.playSoon(
      moveCount < moves.length ? this.written.goTo(moveCount + 1) : this.written.goTo(0),
    );
  }

  stop(): void {
    this.#cancelStep?.();
    this.#cancelStep = undefined;
  }

  pause(): void {
    this.#stopWith([]);
  }

  tryOwnMoves(): void {
    const { moves, moveCount } = this.game;
    this.trial = new Line({ ...this.game, moves: moves.slice(0, moveCount) }, moveCount);
    this.#stopWith(JUMP);
  }

  render({ model, board }: Drawing): TemplateResult {
    return board({ look: 'replay', bars: renderReplayBars(model, this) });
  }

  /** Shows what has changed, and makes the next move when that has had time to be read. */
  playSoon(events: SessionEvent[] = []): void {
    const { moveCount, moves } = this.game;
    const readingMs = READING_MS_PER_LETTER * (this.script.comments.get(moveCount)?.length ?? 0);
    this.stop();
    if (moveCount < moves.length) {
      this.#cancelStep = this.#context.environment.after(STEP_MS + readingMs, () => this.play());
    }
    this.#context.publish(...events);
  }

  #stopWith(events?: SessionEvent[]): boolean {
    this.stop();
    this.#context.publish(...(events ?? []));
    return !!events;
  }
}
