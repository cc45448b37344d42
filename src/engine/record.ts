import { demand, isObject, isWhole, messageOf, quote } from './checks.js';
import { dealSeed } from './deal.js';
import { readLayout, type Layout } from './layout.js';
import { applyMove } from './moves.js';
import type { Position } from './position.js';
import type { Move, Ruleset } from './ruleset.js';

export const RECORD_VERSION = 1;
export const MAX_MOVES = 20_000;

/** A whole game as plain JSON. */
export interface GameRecord {
  /** The format of this record. */
  version: number;
  variant: string;
  /** Null for a game that started from `layout`. */
  seed: string | null;
  layout?: Layout;
  /** The moves that lead to the current position. */
  moves: Move[];
  elapsedMs: number;
  /** Moves taken back that can still be redone, the next one first. */
  undone?: Move[];
  /** Indexes, into `moves` and then `undone`, of moves that undo along with the one before. */
  joined?: number[];
  undoCount?: number;
  hintCount?: number;
  /** The game has been won, even if that move was taken back. */
  won?: boolean;
  /** "Show me" has been used on this deal. */
  assisted?: boolean;
}

/** Checks all but the deal and the moves themselves. */
export function checkFields(record: GameRecord): void {
  demand(isObject(record), `A record must be an object, not ${quote(record)}.`);
  const { version, moves, undone = [], joined = [] } = record;
  demand(isWhole(version, 1), `A record's version is a whole number, not ${quote(version)}.`);
  demand(version <= RECORD_VERSION, `Record version ${version} needs a newer solitaire-game.`);
  for (const [field, list] of Object.entries({ moves, undone, joined })) {
    demand(Array.isArray(list), `${field} must be a list, not ${quote(list)}.`);
  }
  const total = moves.length + undone.length;
  demand(total <= MAX_MOVES, `A record has at most ${MAX_MOVES} moves, not ${total}.`);
  demand(
    joined.length <= total && joined.every((index) => isWhole(index, 1, total - 1)),
    'joined must list indexes of moves.',
  );
  for (const field of ['elapsedMs', 'undoCount', 'hintCount'] as const) {
    const value = record[field] ?? 0;
    demand(Number.isFinite(value) && value >= 0, `${field} cannot be ${quote(value)}.`);
  }
}

/** Finds a game by the name that a record or a layout gives it, or throws. */
type FindRuleset = (name: unknown) => Ruleset;

function startOf({ variant, seed, layout }: GameRecord, find: FindRuleset): Position {
  const ruleset = find(variant);
  if (!layout) return dealSeed(ruleset, seed);
  demand((seed ?? null) === null, 'A record has a seed or a layout, not both.');
  demand(isObject(layout), `A layout must be an object, not ${quote(layout)}.`);
  demand(find(layout.variant) === ruleset, 'The layout belongs to another variant.');
  return readLayout(ruleset, layout);
}

/** Every position of a record, from the start through its undone moves, with each move checked. */
export function positionsOf(record: GameRecord, find: FindRuleset): Position[] {
  checkFields(record);
  const positions = [startOf(record, find)];
  for (const move of [...record.moves, ...(record.undone ?? [])]) {
    try {
      positions.push(applyMove(positions.at(-1)!, move));
    } catch (error) {
      throw new Error(`Move ${positions.length} of the record: ${messageOf(error)}`);
    }
  }
  return positions;
}

/** The score at each of a game's positions. */
export function scoresOf(positions: readonly Position[]): number[] {
  const [start] = positions;
  const scores = [start.ruleset.firstScore?.(start) ?? 0];
  for (const [index, after] of positions.slice(1).entries()) {
    scores.push(start.ruleset.scoreAfter(scores[index], positions[index], after, start));
  }
  return scores;
}
