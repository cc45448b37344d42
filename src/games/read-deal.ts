// Finds the deal in what a player has typed or pasted. Text that could mean two deals is refused.

import { demand, quote, InputError } from '../engine/checks.js';
import type { GameTitle } from '../engine/ruleset.js';
import { checkSeed } from '../engine/seed.js';
import { allGames } from './catalog.js';
import { leadingFigures, readDealNumber } from './deal-numbers.js';
import {
  CLOSING_MARKS,
  codesIn,
  gameAtEnd,
  JSON_STRING,
  linkedCodeIn,
  PADDING,
  readLinkedDeal,
  WORDS,
  type NamedDeal,
  type WrittenCode,
} from './read-code.js';

const MAX_PASTE_LENGTH = 4000;

/** Pairs of opening and closing marks. What stands inside them is taken as it is written. */
const QUOTES = ['""', "''", '``', '“”', '„“', '‘’', '«»', '__'];
/** A seed such as the game makes: a number, a listed seed or a random one. Words may follow it. */
const USUAL_SEED = /^#?(\d+[A-Za-z]?|(?=[a-z]*\d)[a-z\d]{9})(?![\p{L}\d_]|\W\d|[^\s,!?—]\p{L})/u;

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

function seedOf({ game, lead, rest: padded }: WrittenCode): string {
  const rest = padded.replace(PADDING, '');
  demand(rest, 'The code has no seed after its colon.');
  const seed =
    readDealNumber(game, leadingFigures(rest)) ??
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
    const { game } = gameAtEnd(text.slice(0, end)) ?? {};
    const rest = text.slice(end).trim();
    if (!game) continue;
    const seed = readDealNumber(game, rest) ?? USUAL_SEED.exec(rest)?.[1];
    if (seed && rest.match(/\S*\d\S*/g)!.length > 1 && !game.lastDealNumber) {
      throw new InputError('unclearDeal', `It is not clear which deal ${quote(text)} means.`);
    }
    if (seed) return { variant: game.id, seed };
  }
  return undefined;
}

/** Whether this is the code of a game that is misspelt, or that only another site has. */
function looksLikeCode(text: string): boolean {
  const start = text.slice(0, 4).toLowerCase();
  const isMisspelt = text.includes(':') && allGames().some(({ id }) => id.slice(0, 4) === start);
  return isMisspelt || /(^|\s)[a-z][a-z\d-]{3,}:\S/i.test(text);
}

function findDeal(text: string, current: GameTitle): NamedDeal {
  const codes = codesIn(text);
  // In "Try this Klondike: klondike:42", the colon with a space after it only introduces the code.
  const code = codes.find(({ rest }) => !/^\s/.test(rest)) ?? codes.at(-1);
  if (code) return { variant: code.game.id, seed: seedOf(code) };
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

/** A code, a link, or a seed of the current game. Throws, naming the cause, if it is no deal. */
export function readDeal(pasted: string, current: GameTitle): NamedDeal {
  demand(pasted.length <= MAX_PASTE_LENGTH, `At most ${MAX_PASTE_LENGTH} characters are read.`);
  const linked = linkedCodeIn(pasted);
  if (linked !== undefined) return readLinkedDeal(linked);
  const { variant, seed } = findDeal(pasted.replace(PADDING, ''), current);
  return { variant, seed: checkSeed(seed) };
}
