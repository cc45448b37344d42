import { copyMove, afterMove, whyIllegal } from '../engine/moves.js';
import { MAX_MOVES, scoresOf } from '../engine/record.js';
import type { Move } from '../engine/ruleset.js';
import type { Command } from '../session/commands.js';
import type { MoveCause, SessionEvent } from '../session/events.js';
import { atMove, withMove, type Game } from '../session/play/game.js';
import { moveEvent, undoEvent } from '../session/play/move-events.js';
import type { Script } from './request.js';

/** The events for a table that shows another moment at once, with nothing left in hand. */
export const JUMP: SessionEvent[] = [{ type: 'jump' }, { type: 'suspend' }];

/** A game that is in no save and no statistics, at its start, with its moves waiting to be made. */
export function gameOf({ start, seed }: Script, moves: readonly Move[]): Game {
  const positions = [start];
  for (const move of moves) positions.push(afterMove(positions.at(-1)!, move));
  const origin = { id: '', day: null, late: false, playedAt: 0, revision: 0 };
  const tallies = { moveCount: 0, undoCount: 0, hintCount: 0, hasBeenWon: false, assisted: false };
  const history = {
    positions,
    scores: scoresOf(positions),
    moves: moves.map(copyMove),
    joined: [],
  };
  return { ...origin, ...tallies, ...history, seed, position: start };
}

/** A line of moves that can be stepped through and played on. Each change gives its events. */
export class Line {
  game: Game;
  /** Moves up to this many cannot be taken back. */
  readonly #floor: number;

  constructor(game: Game, floor = 0) {
    this.game = game;
    this.#floor = floor;
  }

  get canUndo(): boolean {
    return this.game.moveCount > this.#floor;
  }

  /** Undefined if the command changes nothing. */
  follow(command: Command): SessionEvent[] | undefined {
    const { moveCount } = this.game;
    if (command.type === 'move') return this.#move(command.move, command.cause);
    if (command.type === 'undo') return this.goTo(moveCount - 1);
    if (command.type === 'redo') return this.goTo(moveCount + 1);
    return command.type === 'restart' ? this.goTo(this.#floor) : undefined;
  }

  goTo(moveCount: number): SessionEvent[] | undefined {
    const last = this.game;
    const step = moveCount - last.moveCount;
    if (!step || moveCount < this.#floor || moveCount > last.moves.length) return undefined;
    this.game = atMove(last, moveCount);
    if (step === 1) return [moveEvent(this.game, 'redo')];
    return step === -1 ? [undoEvent(this.game)] : JUMP;
  }

  #move(move: Move, cause: MoveCause): SessionEvent[] | undefined {
    if (this.game.moveCount >= MAX_MOVES || whyIllegal(this.game.position, move)) return undefined;
    this.game = withMove(this.game, move, false);
    return [moveEvent(this.game, cause)];
  }
}
