import type { Game } from '../../session/play/game.js';
import type { Phrase } from '../../view/text/words.js';
import type { Line } from '../line.js';
import type { Script } from '../request.js';

/** The way out of a replay that the page did not ask for. */
export interface Exit {
  label: Phrase;
  leave(): void;
}

/** What a replay's bars show, and can do. */
export interface ReplayControls {
  readonly script: Script;
  readonly written: Line;
  /** The reader's own line, while they are trying one. */
  readonly trial?: Line;
  readonly game: Game;
  readonly isPlaying: boolean;
  readonly exit?: Exit;
  goTo(moveCount: number): void;
  play(): void;
  pause(): void;
  tryOwnMoves(): void;
}
