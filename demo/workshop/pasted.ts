// Sorts a pasted game into the form's fields. It stays text, so that its comments are kept.

import { deal, toLayout } from '../../src/engine.js';
import { SOLVER_BANNER, SOLVER_REPORT } from '../../src/games/notation/moves.js';
import { splitGame } from '../../src/games/notation/whole-game.js';
import type { Draft } from './draft.js';

const WHOLE_GAME = /(^|\/)\W*(game|seed|moves)\s*:/im;

function readTag(text: string): Partial<Draft> | undefined {
  // A shortcode has the same attributes.
  const markup = text.replace(/^\s*\[solitaire\b(.*)\]\s*$/is, '<solitaire-game$1>');
  if (!/^\s*<(script|solitaire-game)\b/i.test(markup)) return undefined;
  const tag = new DOMParser().parseFromString(markup, 'text/html').querySelector('solitaire-game');
  if (!tag) return undefined;
  const read = (name: string): string => tag.getAttribute(name) ?? '';
  return {
    // A game has several names, and the form's list has only its id.
    variant: toLayout(deal(read('variant') || 'threes-company', 1)).variant,
    mode: read('mode') || 'play',
    start: read('position') ? 'position' : 'seed',
    position: read('position').replace(/\s*\/\s*/g, '\n'),
    seed: read('seed'),
    moves: read('moves'),
    limit: read('move-limit'),
    mark: read('mark'),
  };
}

function readGame(text: string, variant: string): Partial<Draft> | undefined {
  const isSolution = SOLVER_BANNER.test(text);
  // A comment on plain moves may say anything.
  if (!isSolution && !WHOLE_GAME.test(text.split('{')[0])) return undefined;
  const { ruleset, seed, position, moves } = splitGame(text, isSolution ? 'freecell' : variant);
  return {
    variant: ruleset.id,
    ...(seed && { start: 'seed', seed }),
    ...(position && { start: 'position', position: position.replace(/^[\s/]+|[\s/]+$/g, '') }),
    moves: moves.replace(SOLVER_REPORT, '').trim(),
  };
}

/** The fields that a whole game or a tag fills. Undefined for text that belongs where it was put. */
export function readPasted(text: string, variant: string): Partial<Draft> | undefined {
  try {
    return readTag(text) ?? readGame(text.replace(/\r\n?/g, '\n'), variant);
  } catch {
    return undefined;
  }
}
