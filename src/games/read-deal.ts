// Finds the deal in what a player has typed or pasted. Text that could mean two deals is refused.

import { demand, quote } from '../engine/checks.js';
import { InputError } from '../engine/input-error.js';
import type { Ruleset } from '../engine/ruleset.js';
import { checkSeed } from '../engine/seed.js';
import { allRulesets, findRuleset } from './catalog.js';
import { leadingFigures, readDealNumber } from './deal-numbers.js';

export const LINK_PARAMETER = 'solitaire';
const MAX_PASTE_LENGTH = 4000;

/** The most words in the name of a game that is looked for in a sentence. */
const MOST_WORDS = 6;
const WORDS = /[\p{L}\d][\p{L}\d_'’-]*/gu;
/** Spaces, and the invisible marks that chat programs put round what is copied. */
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
const JSON_STRING = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4}|[\x7f-\x9f])*"/u;
/** Pairs of opening and closing marks. What stands inside them is taken as it is written. */
const QUOTES = ['""', "''", '``', '“”', '„“', '‘’', '«»', '__'];
/** A seed such as the game makes: a number, a listed seed or a random one. Words may follow it. */
const USUAL_SEED = /^#?(\d+[A-Za-z]?|(?=[a-z]*\d)[a-z\d]{9})(?![\p{L}\d_]|\W\d|[^\s,!?—]\p{L})/u;
const CLOSING_MARKS = /[.,;!?)>\]*"'`”’»]+$/;

export interface NamedDeal {
  variant: string;
  seed: string;
}

/** A game's name and a colon, with the text on both sides. */
interface WrittenCode {
  ruleset: Ruleset;
  lead: string;
  rest: string;
}

/** The game whose name ends the text, and what comes before that name. */
function gameAtEnd(text: string): Omit<WrittenCode, 'rest'> | undefined {
  for (const { index } of [...text.matchAll(WORDS)].slice(-MOST_WORDS)) {
    const ruleset = findRuleset(text.slice(index));
    if (ruleset) return { ruleset, lead: text.slice(0, index).trimStart() };
  }
  return undefined;
}

function codesIn(text: string): WrittenCode[] {
  return [...text.matchAll(/[:：]/g)].flatMap(({ index }) => {
    const named = gameAtEnd(text.slice(0, index));
    return named ? { ...named, rest: text.slice(index + 1) } : [];
  });
}

/** A seed that stands in quotation marks, or whose whole code does. */
function quotedSeed(rest: string, lead = ''): string | undefined {
  const json = JSON_STRING.exec(rest)?.[0];
  if (json) return JSON.parse(json);
  for (const [opener, closer] of QUOTES) {
    const end = rest.lastIndexOf(closer);
    if (end > 0 && rest[0] === opener) return rest.slice(1, end);
    if (end > 0 && lead.endsWith(opener)) return rest.slice(0, end);
  }
  return undefined;
}

function seedOf({ ruleset, lead, rest: padded }: WrittenCode): string {
  const rest = padded.replace(PADDING, '');
  demand(rest, 'The code has no seed after its colon.');
  const seed =
    readDealNumber(ruleset, leadingFigures(rest)) ??
    quotedSeed(rest, lead) ??
    USUAL_SEED.exec(rest)?.[1];
  if (seed !== undefined) return seed;
  const [word, next] = rest.split(/\s+/);
  const isInSentence = lead && !/^\s/.test(padded);
  if (isInSentence) return word.replace(CLOSING_MARKS, '');
  if (!next && !/[;!?)]$/.test(word)) return word.replace(/[.,]$/, '');
  throw new InputError('unclearDeal', `It is not clear where the seed ends in ${quote(rest)}.`);
}

/** A game's name and then a number, with no colon, as in `FreeCell game #617`. */
function dealAfterName(text: string): NamedDeal | undefined {
  for (const { 0: word, index } of [...text.matchAll(WORDS)].reverse()) {
    const end = index + word.length;
    const { ruleset } = gameAtEnd(text.slice(0, end)) ?? {};
    const rest = text.slice(end).trim();
    if (!ruleset) continue;
    const seed = readDealNumber(ruleset, rest) ?? USUAL_SEED.exec(rest)?.[1];
    if (seed && rest.match(/\S*\d\S*/g)!.length > 1 && !ruleset.lastDealNumber) {
      throw new InputError('unclearDeal', `It is not clear which deal ${quote(text)} means.`);
    }
    if (seed) return { variant: ruleset.id, seed };
  }
  return undefined;
}

/** Whether this is the code of a game that is misspelt, or that only another site has. */
function looksLikeCode(text: string): boolean {
  const start = text.slice(0, 4).toLowerCase();
  const isMisspelt = text.includes(':') && allRulesets().some(({ id }) => id.slice(0, 4) === start);
  return isMisspelt || /(^|\s)[a-z][a-z\d-]{3,}:\S/i.test(text);
}

/** The deal in a link's parameter. A program wrote that, so its seed is taken exactly. */
export function readLinkedDeal(parameter: string): NamedDeal {
  const [code] = codesIn(parameter);
  demand(code, `The link’s code ${quote(parameter)} names no known game.`);
  const rest = code.rest.replace(PADDING, '');
  demand(rest, `The link’s code ${quote(parameter)} has no seed after its colon.`);
  const json = JSON_STRING.exec(rest)?.[0];
  const seed = json ? JSON.parse(json) : rest.replace(/[.,]$/, '');
  return { variant: code.ruleset.id, seed: checkSeed(seed) };
}

function findDeal(text: string, current: Ruleset): NamedDeal {
  const codes = codesIn(text);
  // In "Try this Klondike: klondike:42", the colon with a space after it only introduces the code.
  const code = codes.find(({ rest }) => !/^\s/.test(rest)) ?? codes.at(-1);
  if (code) return { variant: code.ruleset.id, seed: seedOf(code) };
  // Dealing either of these as a seed would give other cards than the sender had.
  demand(!looksLikeCode(text) && !/https?:\/\//i.test(text), `${quote(text)} names no known game.`);
  demand(text, 'There is no code, link or seed to read.');
  const variant = current.id;
  if (JSON_STRING.exec(text)?.[0] === text) return { variant, seed: JSON.parse(text) };
  const bare = (quotedSeed(text) ?? text).replace(/^\p{L}+(:| #) ?(?=\d)/u, '');
  return (
    dealAfterName(text.replace(/^(\p{L}+)(?=\d+$)/u, '$1 ')) ?? {
      variant,
      seed: readDealNumber(current, text) ?? USUAL_SEED.exec(bare)?.[1] ?? quotedSeed(text) ?? text,
    }
  );
}

/** The code in a link, or in text with a link in it. A sentence's closing marks are not part of it. */
export function linkedCodeIn(text: string): string | undefined {
  const query = new RegExp(`[?&;](${LINK_PARAMETER}=[^&#\\s]*)`, 'i').exec(text)?.[1];
  const [code] = new URLSearchParams(query?.replace(CLOSING_MARKS, '')).values();
  return code;
}

/** A code, a link, or a seed of the current game. Throws, naming the cause, if it is no deal. */
export function readDeal(pasted: string, current: Ruleset): NamedDeal {
  demand(pasted.length <= MAX_PASTE_LENGTH, `At most ${MAX_PASTE_LENGTH} characters are read.`);
  const linked = linkedCodeIn(pasted);
  if (linked !== undefined) return readLinkedDeal(linked);
  const { variant, seed } = findDeal(pasted.replace(PADDING, ''), current);
  return { variant, seed: checkSeed(seed) };
}
