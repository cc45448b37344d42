import { demand, isObject } from '../engine/checks.js';
import type { Day } from '../engine/days.js';
import type { Layout } from '../engine/layout.js';
import { RECORD_VERSION, type GameRecord } from '../engine/record.js';
import * as fields from './fields.js';
import { compareRanks } from './ranks.js';
import { countMoves, isMoveText, readMoves, startsWithMoves, writeMoves } from './move-text.js';

/** Names a game on the shelf. A game from a layout has no seed. */
export interface GameName {
  variant: string;
  seed?: string;
  /** Tells this playing of a deal from any other, across tabs, reloads and devices. */
  id: string;
}

/** One line of play in one game. Times are milliseconds since 1970. */
export interface SavedGame extends GameName {
  layout?: Layout;
  /** When it was dealt, or last had a move made or taken back. */
  playedAt: number;
  /** Rises at every new move, so copies can be put in order without trusting a clock. */
  revision: number;
  /** Every move that was ever made, as text. The last `undone` of those that stand can be redone. */
  moves: string;
  undone?: number;
  elapsedMs: number;
  undoCount?: number;
  hintCount?: number;
  won?: true;
  assisted?: true;
  /** The date whose daily deal it may be. */
  day?: Day;
  /** It was not dealt on that date. */
  late?: true;
  paused?: true;
  givenUpAt?: number;
}

/** Checks all but the deal and whether the moves are legal. */
export function checkSavedGame(data: unknown): SavedGame {
  const { pick, optional, isCount, isDuration, isTime, isTrue } = fields;
  const game = pick<SavedGame>(data, {
    variant: fields.isVariantId,
    seed: optional(fields.isSeed),
    id: fields.isGameId,
    layout: optional(isObject),
    playedAt: isTime,
    revision: isCount,
    moves: isMoveText,
    undone: optional(isCount),
    elapsedMs: isDuration,
    undoCount: optional(isDuration),
    hintCount: optional(isDuration),
    won: optional(isTrue),
    assisted: optional(isTrue),
    day: optional(fields.isDay),
    late: optional(isTrue),
    paused: optional(isTrue),
    givenUpAt: optional(isTime),
  });
  demand((game.seed === undefined) === !!game.layout, 'It needs either a seed or a layout.');
  demand(moveCountOf(game) >= 0, 'undone is damaged.');
  return game;
}

type SaveFacts = Pick<SavedGame, 'id' | 'playedAt' | 'revision' | 'day' | 'late' | 'paused'>;

export function savedGameOf(record: GameRecord, facts: SaveFacts): SavedGame {
  const { variant, seed, layout, moves, undone = [], joined = [], elapsedMs = 0 } = record;
  return checkSavedGame({
    ...facts,
    variant,
    seed: seed ?? undefined,
    layout,
    moves: writeMoves([...moves, ...undone], joined),
    undone: undone.length || undefined,
    elapsedMs,
    undoCount: record.undoCount || undefined,
    hintCount: record.hintCount || undefined,
    won: record.won || undefined,
    assisted: record.assisted || undefined,
  });
}

export function recordOfSaved(game: SavedGame): GameRecord {
  const { variant, seed = null, layout, elapsedMs, undoCount, hintCount, won, assisted } = game;
  const { moves, joined } = readMoves(game.moves);
  const undone = moves.splice(moveCountOf(game));
  const tallies = { elapsedMs, undoCount, hintCount, won, assisted };
  return { version: RECORD_VERSION, variant, seed, layout, moves, undone, joined, ...tallies };
}

/** The moves that stand. */
export function moveCountOf({ moves, undone = 0 }: SavedGame): number {
  return countMoves(moves) - undone;
}

/** Whether losing it would throw away work. */
export function isUnfinished(game: SavedGame | undefined): boolean {
  return !!game?.moves && !game.won && game.givenUpAt === undefined;
}

/** Whether two copies stand at the same point of one game, whatever their clocks say. */
export function isSameLine(a: SavedGame, b: SavedGame): boolean {
  return a.id === b.id && a.revision === b.revision && a.moves === b.moves && a.undone === b.undone;
}

/** Whether `game` leaves nothing of `other` worth keeping. A win ends every line of its game. */
function covers(game: SavedGame, other: SavedGame): boolean {
  if (game.id !== other.id) return false;
  if (game.won !== other.won) return !!game.won;
  return game.revision >= other.revision && (game.won || startsWithMoves(game.moves, other.moves));
}

/** Tabs hear of each other's writes late, so one that is closing can put such a copy over a newer. */
export function isOlderCopy(copy: SavedGame, game: SavedGame): boolean {
  return copy.revision < game.revision && covers(game, copy);
}

/** Settles a tie between two copies in the same way on every device. */
function isPreferred(game: SavedGame, other: SavedGame): boolean {
  const [ours, theirs] = [game, other].map(({ givenUpAt, undoCount, undone, elapsedMs }) => [
    givenUpAt ?? -Infinity,
    undoCount ?? 0,
    -(undone ?? 0),
    elapsedMs,
  ]);
  const order = compareRanks(ours, theirs);
  if (order) return order > 0;
  return JSON.stringify(game) >= JSON.stringify(other);
}

/**
 * The lines of a deal once another has joined them, which comes first. A line goes only if another
 * covers it, so the result is the same in whatever order lines arrive.
 */
export function withLine(lines: readonly SavedGame[], line: SavedGame): SavedGame[] {
  const isNeedless = lines.some(
    (other) => covers(other, line) && (!covers(line, other) || isPreferred(other, line)),
  );
  return isNeedless ? [...lines] : [line, ...lines.filter((other) => !covers(line, other))];
}
