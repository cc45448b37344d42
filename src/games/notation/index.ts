// The notation as the engine exports it. docs/notation.md describes the text.

import { demand, quote } from '../../engine/checks.js';
import { Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { requireRuleset } from '../catalog.js';
import { readCommentary, writeMoves } from './moves.js';
import { readPosition } from './read-position.js';
import { writePosition } from './write-position.js';

function checked(caller: string, position: Position): Position {
  const cause = `${caller} needs a Position, not ${quote(position)}.`;
  demand((position as unknown) instanceof Position, cause);
  return position;
}

/** The position that some text describes. A mistake throws an error that names its line. */
export function parsePosition(variant: string, text: string): Position {
  return readPosition(requireRuleset(variant), text);
}

/** A position as text, with every card named. */
export function formatPosition(position: Position): string {
  return writePosition(checked('formatPosition', position));
}

/** The moves that some text makes from a position. A mistake throws an error that names its move. */
export function parseMoves(position: Position, text: string): Move[] {
  return readCommentary(checked('parseMoves', position), text).moves;
}

/** Moves from a position as text. An illegal one throws an error that says why. */
export function formatMoves(position: Position, moves: readonly Move[]): string {
  demand(Array.isArray(moves), `formatMoves needs a list of moves, not ${quote(moves)}.`);
  return writeMoves(checked('formatMoves', position), moves);
}
