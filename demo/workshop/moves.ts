import { applyMove, formatMoves, parseMoves, type Move, type Position } from '../../src/engine.js';

/** Undefined if the text has a mistake, which the preview reports. */
export function movesIn(start: Position, text: string): Move[] | undefined {
  try {
    return parseMoves(start, text);
  } catch {
    return undefined;
  }
}

export function endOf(start: Position, moves: Move[]): Position {
  return moves.reduce((position, move) => applyMove(position, move), start);
}

/** The played moves as text. If they go on from the written ones, those keep their comments. */
export function textOfPlayed(start: Position, played: Move[], written: string): string {
  const plain = formatMoves(start, played);
  const known = movesIn(start, written)?.length ?? 0;
  const added = formatMoves(endOf(start, played.slice(0, known)), played.slice(known));
  const extended = `${written.trimEnd()}\n${added}`.trim();
  const read = movesIn(start, extended);
  return read && formatMoves(start, read) === plain ? extended : plain;
}

export function countMoves(count: number): string {
  return count === 1 ? '1 move' : `${count} moves`;
}
