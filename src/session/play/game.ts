import type { Day } from '../../engine/days.js';
import { toLayout, type Layout } from '../../engine/layout.js';
import { afterMove, copyMove } from '../../engine/moves.js';
import { isWon, type Position } from '../../engine/position.js';
import { positionsOf, RECORD_VERSION, scoresOf, type GameRecord } from '../../engine/record.js';
import type { Move } from '../../engine/ruleset.js';
import { checkSeed } from '../../engine/seed.js';
import { requireRuleset } from '../../games/catalog.js';

/** Where a game came from, and when. */
export interface Origin {
  /** Tells this playing of a deal from any other. */
  readonly id: string;
  /** The date whose daily deal it is. */
  readonly day: Day | null;
  /** It was not dealt on that date, so it cannot add to a daily streak. */
  readonly late: boolean;
  /** When it was dealt or last changed, in milliseconds since 1970. */
  readonly playedAt: number;
  /** Rises at every new move, so that two copies of the game can be put in order. */
  readonly revision: number;
}

/** One playing of one deal. It never changes: a move gives a new one. */
export interface Game extends Origin {
  readonly seed: string | null;
  readonly position: Position;
  /** `positions[n]` follows n moves. Those past `moveCount` are waiting to be redone. */
  readonly positions: readonly Position[];
  readonly scores: readonly number[];
  readonly moves: readonly Move[];
  /** Indexes of the moves that undo along with the one before. */
  readonly joined: readonly number[];
  readonly moveCount: number;
  readonly undoCount: number;
  readonly hintCount: number;
  /** Stays true when the winning move is taken back, so that a game is won only once. */
  readonly hasBeenWon: boolean;
  readonly assisted: boolean;
}

/** The record of a game that has no moves yet. */
export function blankRecord(variant: string, start: string | Layout): GameRecord {
  const origin = typeof start === 'string' ? { seed: start } : { seed: null, layout: start };
  return { version: RECORD_VERSION, variant, ...origin, moves: [], elapsedMs: 0 };
}

/** Throws, naming the cause, if the record is bad. */
export function gameFrom(record: GameRecord, origin: Origin): Game {
  const positions = positionsOf(record, requireRuleset);
  const position = positions[record.moves.length];
  return {
    ...origin,
    seed: record.layout ? null : checkSeed(record.seed),
    position,
    positions,
    scores: scoresOf(positions),
    moves: [...record.moves, ...(record.undone ?? [])].map(copyMove),
    joined: [...(record.joined ?? [])],
    moveCount: record.moves.length,
    undoCount: record.undoCount ?? 0,
    hintCount: record.hintCount ?? 0,
    hasBeenWon: record.won === true || isWon(position),
    assisted: record.assisted === true,
  };
}

/** The record of this deal before any move. */
export function startOf({ seed, positions: [start] }: Game): GameRecord {
  return blankRecord(start.ruleset.id, seed ?? toLayout(start));
}

export function recordOf(game: Game, elapsedMs: number): GameRecord {
  const moves = game.moves.map(copyMove);
  return {
    ...startOf(game),
    undone: moves.splice(game.moveCount),
    moves,
    joined: [...game.joined],
    elapsedMs,
    undoCount: game.undoCount,
    hintCount: game.hintCount,
    won: game.hasBeenWon,
    assisted: game.assisted,
  };
}

/** The game after a legal move. A `joined` move is undone along with the one before it. */
export function withMove(game: Game, move: Move, joined: boolean): Game {
  const { moveCount, position: before, positions, scores } = game;
  const position = afterMove(before, move);
  const score = before.ruleset.scoreAfter(scores[moveCount], before, position, positions[0]);
  return {
    ...game,
    position,
    positions: [...positions.slice(0, moveCount + 1), position],
    scores: [...scores.slice(0, moveCount + 1), score],
    moves: [...game.moves.slice(0, moveCount), copyMove(move)],
    joined: [...game.joined.filter((index) => index < moveCount), ...(joined ? [moveCount] : [])],
    moveCount: moveCount + 1,
    revision: game.revision + 1,
  };
}

/** The game with moves taken back, or made again, until so many stand. */
export function atMove(game: Game, moveCount: number): Game {
  return { ...game, moveCount, position: game.positions[moveCount] };
}

export function isStarted(game: Game): boolean {
  return game.moves.length > 0;
}

/** Whether dealing again would throw away work. */
export function isInProgress(game: Game | undefined): boolean {
  return !!game && isStarted(game) && !game.hasBeenWon;
}

export function scoreSoFar({ scores, moveCount }: Game): number {
  return scores[moveCount];
}
