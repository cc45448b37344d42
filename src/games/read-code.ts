// Finds a code, such as `klondike:42`, in a link or in text.

import { demand, quote } from '../engine/checks.js';
import type { GameTitle } from '../engine/ruleset.js';
import { checkSeed } from '../engine/seed.js';
import { findGame } from './catalog.js';

export const LINK_PARAMETER = 'solitaire';
/** Beside that, the moves of a game that the link replays. */
export const REPLAY_PARAMETER = 'solitaire-replay';

/** The most words in the name of a game that is looked for in a sentence. */
const MOST_WORDS = 6;
export const WORDS = /[\p{L}\d][\p{L}\d_'’-]*/gu;
/** Spaces, and the invisible marks that chat programs put round what is copied. */
export const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
export const JSON_STRING = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4}|[\x7f-\x9f])*"/u;
export const CLOSING_MARKS = /[.,;!?)>\]*"'`”’»]+$/;

export interface NamedDeal {
  variant: string;
  seed: string;
}

/** A game's name and a colon, with the text on both sides. */
export interface WrittenCode {
  game: GameTitle;
  lead: string;
  rest: string;
}

/** The game whose name ends the text, and what comes before that name. */
export function gameAtEnd(text: string): Omit<WrittenCode, 'rest'> | undefined {
  for (const { index } of [...text.matchAll(WORDS)].slice(-MOST_WORDS)) {
    const game = findGame(text.slice(index));
    if (game) return { game, lead: text.slice(0, index).trimStart() };
  }
  return undefined;
}

export function codesIn(text: string): WrittenCode[] {
  return [...text.matchAll(/[:：]/g)].flatMap(({ index }) => {
    const named = gameAtEnd(text.slice(0, index));
    return named ? { ...named, rest: text.slice(index + 1) } : [];
  });
}

/** The deal in a link's parameter. A program wrote that, so its seed is taken exactly. */
export function readLinkedDeal(parameter: string): NamedDeal {
  const [code] = codesIn(parameter);
  demand(code, `The link’s code ${quote(parameter)} names no known game.`);
  const rest = code.rest.replace(PADDING, '');
  demand(rest, `The link’s code ${quote(parameter)} has no seed after its colon.`);
  const json = JSON_STRING.exec(rest)?.[0];
  const seed = json ? JSON.parse(json) : rest.replace(/[.,]$/, '');
  return { variant: code.game.id, seed: checkSeed(seed) };
}

/** The code in a link, or in text with a link in it. A sentence's closing marks are not part of it. */
export function linkedCodeIn(text: string): string | undefined {
  const query = new RegExp(`[?&;](${LINK_PARAMETER}=[^&#\\s]*)`, 'i').exec(text)?.[1];
  const [code] = new URLSearchParams(query?.replace(CLOSING_MARKS, '')).values();
  return code;
}
