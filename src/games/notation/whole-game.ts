// A game as one piece of text, or as a tag: its name, its seed or position, and its moves.

import { demand, quote } from '../../engine/checks.js';
import { dealSeed } from '../../engine/deal.js';
import { toLayout } from '../../engine/layout.js';
import type { Position } from '../../engine/position.js';
import { RECORD_VERSION, type GameRecord } from '../../engine/record.js';
import type { Move, Ruleset } from '../../engine/ruleset.js';
import { requireRuleset, shownIdOf } from '../catalog.js';
import { JSON_STRING } from '../read-code.js';
import { readCommentary, SOLVER_BANNER, writeMoves } from './moves.js';
import { readPosition } from './read-position.js';
import { checkText, MAX_MOVES_LENGTH, plain, withoutRemarks } from './text.js';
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

/** The parts of a game's text. Each is undefined or blank if the text does not have it. */
export interface GameParts {
  ruleset: Ruleset;
  seed?: string;
  position: string;
  moves: string;
}

/** Any other seed is written in quotes. */
const PLAIN_SEED = /^[\p{L}\d_-]+$/u;

function readSeed({ lastDealNumber }: Ruleset, written: string): string {
  const json = JSON_STRING.exec(written)?.[0];
  const quoted = json ? JSON.parse(json) : /^[“„‘'«](.*)[”“’'»][.,]?$/.exec(written)?.[1];
  if (quoted !== undefined) return quoted;
  const seed = plain(written).replace(/^[\s#]+|[\s.]+$/g, '');
  const isNumber = lastDealNumber && /^(\d+|\d{1,3}([\s.]\d{3})+)$/.test(seed);
  if (isNumber) return seed.replace(/\D|^0+(?=\d)/g, '');
  demand(PLAIN_SEED.test(seed), `The seed ${quote(written)} is unclear. Put it in quotes.`);
  return seed;
}

/** Text without a `Game` line is of the given variant. */
export function splitGame(text: string, variant: string): GameParts {
  checkText('A game', text, MAX_MOVES_LENGTH);
  const bare = withoutRemarks(text);
  let [position] = bare.split(MOVES_START);
  const moves = bare.slice(position.length).replace(MOVES_START, '');
  // The line is left empty, so that the others keep their numbers.
  const takeLine = (label: string): string | undefined => {
    const line = new RegExp(
      `(?<=^|[\\n\\r/])[^\\w\\n\\r/]*${label}\\s*:[^\\S\\n\\r]*("(?:[^"\\\\]|\\\\.)*"|[^\\n\\r/]*)`,
      'i',
    );
    const value = line.exec(position)?.[1].trim();
    position = position.replace(line, '');
    return value;
  };
  const game = takeLine('game');
  const ruleset = requireRuleset(game ? plain(game).trim() : variant);
  const seed = takeLine('seed');
  const hasCards = /[^\s/]/.test(plain(position));
  const cause = 'A game with a seed has no position, and its moves go after "Moves:".';
  demand(seed === undefined || !hasCards, cause);
  return {
    ruleset,
    seed: seed === undefined ? undefined : readSeed(ruleset, seed),
    position: hasCards ? position : '',
    moves,
  };
}

/** Moves that were made for the player must set no best, so they start from a layout. */
export function readGame(text: string, variant: string): GameRecord {
  const { ruleset, seed, position, moves: written } = splitGame(text, variant);
  const start = seed === undefined ? readPosition(ruleset, position) : dealSeed(ruleset, seed);
  const { moves } = readCommentary(start, written);
  return recordOfWritten({ start, seed: moves.length ? null : (seed ?? null), moves });
}

export function writeGame({ start, seed, moves }: WrittenGame): string {
  // A leading zero would not be read as part of a deal's number.
  const isPlain = seed !== null && PLAIN_SEED.test(seed) && !seed.startsWith('0');
  const plainSeed = isPlain && plain(seed) === seed ? seed : JSON.stringify(seed);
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
