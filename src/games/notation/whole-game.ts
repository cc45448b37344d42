// A game as one piece of text, or as a tag: its name, its seed or position, and its moves.

import { demand } from '../../engine/checks.js';
import { dealSeed } from '../../engine/deal.js';
import { toLayout } from '../../engine/layout.js';
import type { Position } from '../../engine/position.js';
import { RECORD_VERSION, type GameRecord } from '../../engine/record.js';
import type { Move } from '../../engine/ruleset.js';
import { requireRuleset, shownIdOf } from '../catalog.js';
import { readCommentary, SOLVER_BANNER, writeMoves } from './moves.js';
import { readPosition } from './read-position.js';
import { checkText, MAX_MOVES_LENGTH, plain } from './text.js';
import { writePosition } from './write-position.js';

const MOVES_START = new RegExp(`(?<=^|[\\s/])moves\\s*:|${SOLVER_BANNER.source}`, 'i');

/** A start, with its seed if it is a deal, and the moves from there. */
export interface WrittenGame {
  start: Position;
  seed: string | null;
  moves: readonly Move[];
}

export function recordOfWritten({ start, seed, moves }: WrittenGame): GameRecord {
  const origin = seed === null ? { seed, layout: toLayout(start) } : { seed };
  return {
    version: RECORD_VERSION,
    variant: start.ruleset.id,
    ...origin,
    moves: [...moves],
    elapsedMs: 0,
  };
}

/** Text without a `Game` line is of the given variant. */
export function readGame(text: string, variant: string): GameRecord {
  checkText('A game', text, MAX_MOVES_LENGTH);
  let rest = text;
  // The line is left empty, so that the others keep their numbers.
  const takeLine = (label: string): string | undefined => {
    const line = new RegExp(
      `(?<=^|[\\n\\r/])[^\\S\\n\\r]*${label}\\s*:[^\\S\\n\\r]*("(?:[^"\\\\]|\\\\.)*"|[^\\n\\r/]*)`,
      'i',
    );
    const value = line.exec(rest.split(MOVES_START)[0])?.[1].trim();
    if (value !== undefined) rest = rest.replace(line, '');
    return value?.startsWith('"') ? JSON.parse(value) : value?.replace(/^[“„](.*)[”“]$/, '$1');
  };
  const ruleset = requireRuleset(takeLine('game') ?? variant);
  const seed = takeLine('seed') ?? null;
  const [board] = rest.split(MOVES_START);
  const hasBoard = /[^\s/]/.test(plain(board));
  demand(seed === null || !hasBoard, 'A game has a seed or a position, not both.');
  const start = seed === null ? readPosition(ruleset, board) : dealSeed(ruleset, seed);
  const { moves } = readCommentary(start, rest.slice(board.length).replace(MOVES_START, ''));
  return recordOfWritten({ start, seed, moves });
}

export function writeGame({ start, seed, moves }: WrittenGame): string {
  const plainSeed = seed !== null && /^[\p{L}\d_-]+$/u.test(seed) ? seed : JSON.stringify(seed);
  return [
    `Game: ${shownIdOf(start.ruleset)}`,
    seed === null ? writePosition(start) : `Seed: ${plainSeed}`,
    ...(moves.length ? [`Moves:\n${writeMoves(start, moves)}`] : []),
  ].join('\n');
}

/** A diagram of a position, or a replay if there are moves. */
export function writeTag({ start, seed, moves }: WrittenGame): string {
  // The attribute takes a seed of nothing but spaces for none.
  const origin = seed?.trim()
    ? { seed }
    : { position: writePosition(start).replaceAll('\n', ' / ') };
  const attributes = {
    variant: shownIdOf(start.ruleset),
    mode: moves.length ? 'replay' : 'diagram',
    ...origin,
    ...(moves.length ? { moves: writeMoves(start, moves).replaceAll('\n', ' ') } : {}),
  };
  const escaped = (value: string): string =>
    value.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<solitaire-game ${pairs.join(' ')}></solitaire-game>`;
}
