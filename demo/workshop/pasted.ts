// Sorts a pasted game into the form's fields. It stays text, so that its comments are kept.

import { deal, toLayout } from '../../src/engine.js';
import type { Draft } from './draft.js';

const SOLVER_BANNER = /(?:-=){3,}-?/;
const SOLVER_REPORT = /^\s*(this game is|total number of states|this scan generated).*/gim;
const MOVES_START = new RegExp(`(?<=^|[\\s/])moves\\s*:|${SOLVER_BANNER.source}`, 'i');
const GAME_LINE = /(?:^|\/)\s*game\s*:([^\n/]*)/im;
const SEED_LINE = /(?:^|\/)\s*seed\s*:[^\S\n]*("(?:[^"\\]|\\.)*"|[^\n/]*)/im;

/** The menu puts any seed but a plain word in quotes, as JSON does. */
function unquoted(seed: string): string {
  try {
    return seed.startsWith('"') ? JSON.parse(seed) : seed.replace(/^[“„](.*)[”“]$/, '$1');
  } catch {
    return seed;
  }
}

function readTag(text: string): Partial<Draft> | undefined {
  if (!/^\s*<(script|solitaire-game)\b/i.test(text)) return undefined;
  const tag = new DOMParser().parseFromString(text, 'text/html').querySelector('solitaire-game');
  if (!tag) return undefined;
  const read = (name: string): string => tag.getAttribute(name) ?? '';
  return {
    variant: read('variant') || 'threes-company',
    mode: read('mode') || 'play',
    start: read('position') ? 'position' : 'seed',
    position: read('position').replace(/\s*\/\s*/g, '\n'),
    seed: read('seed'),
    moves: read('moves'),
    limit: read('move-limit'),
    mark: read('mark'),
  };
}

function readGame(text: string): Partial<Draft> | undefined {
  const [head] = text.split(MOVES_START);
  // These are plain moves, whose comments may say anything.
  if (head.replace(SEED_LINE, '').includes('{')) return undefined;
  const game = GAME_LINE.exec(head)?.[1] ?? (SOLVER_BANNER.test(text) ? 'freecell' : undefined);
  const seed = SEED_LINE.exec(head)?.[1].trim();
  if (head === text && game === undefined && seed === undefined) return undefined;

  const position = head
    .replace(SEED_LINE, '')
    .replace(GAME_LINE, '')
    .replace(/^[\s/]+|[\s/]+$/g, '');
  const moves = text.slice(head.length).replace(MOVES_START, '').replace(SOLVER_REPORT, '').trim();
  return {
    ...(game && { variant: game.trim() }),
    ...(seed && { start: 'seed', seed: unquoted(seed) }),
    ...(position && { start: 'position', position }),
    moves,
  };
}

/** The fields that a whole game or a tag fills. Undefined for text that belongs where it was put. */
export function readPasted(text: string): Partial<Draft> | undefined {
  const fields = readTag(text) ?? readGame(text.replace(/\r\n?/g, '\n'));
  if (!fields?.variant) return fields;
  try {
    // A game has several names, and the form's list has only its id.
    return { ...fields, variant: toLayout(deal(fields.variant, 1)).variant };
  } catch {
    return undefined;
  }
}
