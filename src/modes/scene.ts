import type { TemplateResult } from 'lit';
import type { Command } from '../session/commands.js';
import type { Environment } from '../session/environment.js';
import type { SessionEvent } from '../session/events.js';
import type { Game } from '../session/play/game.js';
import type { Mode } from '../session/setup.js';
import type { OwnBars } from '../view/board/board.js';
import type { BoardModel } from '../view/model.js';

export interface SceneContext {
  environment: Environment;
  /** Tells the view and the host that the scene has changed. */
  publish(...events: SessionEvent[]): void;
}

export interface Drawing {
  model: BoardModel;
  /** The usual board, with the scene's own bars. */
  board(own: OwnBars): TemplateResult;
  /** The reader is near enough for cards to be drawn. */
  isNear: boolean;
}

/** What the element shows in the place of an ordinary game. */
export interface Scene {
  readonly mode: Mode;
  readonly game?: Game;
  readonly isFrozen: boolean;
  /** It has no controls, so it need not wait for their words. */
  readonly isWordless?: boolean;
  readonly elapsedMs?: number;
  /** Takes the commands that act on the cards. Returns whether it carried one out. */
  dispatch?(command: Command): boolean;
  /** Returns whether the key was the scene's own. */
  press?(key: string): boolean;
  /** Stops whatever runs by itself. */
  stop?(): void;
  render(drawing: Drawing): TemplateResult;
}
