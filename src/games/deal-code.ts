import { demand, quote } from '../engine/checks.js';
import { checkSeed } from '../engine/seed.js';
import { allRulesets, findRuleset } from './catalog.js';

export const LINK_PARAMETER = 'solitaire';
export const MAX_PASTE_LENGTH = 4000;

/** The most words in the name of a game that is looked for in a sentence. */
const MOST_WORDS = 6;
/** Spaces, and the invisible marks that chat programs put round what is copied. */
const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
/** What a code may be wrapped in: each pair of opening and closing marks. */
const WRAPPERS = [
  '** **',
  '" "',
  "' '",
  '` `',
  '“ ”',
  '„ “',
  '‘ ’',
  '« »',
  '< >',
  '( )',
  '[ ]',
].map((pair) => pair.split(' '));

/** One deal. `variant` is undefined where only a seed was given. */
export interface NamedDeal {
  variant?: string;
  seed: string;
}

/** `VARIANT:SEED`. A seed that pasting would spoil, as by trimming it, is put in quotes. */
export function dealCode(variant: string, seed: string): string {
  const isFragile = /^$|^["\s\p{Cf}]|[\s\p{Cf}.,]$|\p{Cc}/u.test(seed);
  return `${variant}:${isFragile ? JSON.stringify(seed) : seed}`;
}

/** A link to a page with the deal in its query. Punctuation that might end a sentence is escaped. */
export function dealLink(page: string, variant: string, seed: string): string {
  const link = new URL(page);
  const parameter = `${new URLSearchParams({ [LINK_PARAMETER]: dealCode(variant, seed) })}`
    .replace('%3A', ':')
    .replaceAll('.', '%2E')
    .replaceAll('*', '%2A');
  const others = link.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !pair.startsWith(`${LINK_PARAMETER}=`));
  link.search = [...others, parameter].join('&');
  return link.href;
}

/** Where the seed ends depends on what came before the game's name. */
function seedIn(rest: string, lead: string): string {
  const quoted = /^"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4}|[\x7f-\x9f])*"/u.exec(rest)?.[0];
  if (quoted) return JSON.parse(quoted);
  const [, closer] = WRAPPERS.find(([opener]) => lead.endsWith(opener)) ?? [];
  if (closer && rest.includes(closer)) return rest.slice(0, rest.lastIndexOf(closer));
  return lead ? rest.split(/\s/)[0].replace(/[.,;!?)]+$/, '') : rest.replace(/[.,]$/, '');
}

/** The deal that a code names, alone or in a sentence. Undefined if it names no game. */
export function findDealCode(text: string): Required<NamedDeal> | undefined {
  for (const { index } of text.matchAll(/[:：]/g)) {
    const before = text.slice(0, index);
    for (const word of [...before.matchAll(/[\p{L}\d][\p{L}\d_'’-]*/gu)].slice(-MOST_WORDS)) {
      const ruleset = findRuleset(before.slice(word.index));
      if (!ruleset) continue;
      const rest = text.slice(index + 1).replace(PADDING, '');
      const seed = seedIn(rest, before.slice(0, word.index).trimStart());
      demand(seed || rest.startsWith('""'), `The code ${quote(text)} has no seed after its colon.`);
      return { variant: ruleset.id, seed: checkSeed(seed) };
    }
  }
  return undefined;
}

/** Whether this is the code of a game that is misspelt, or that only another site has. */
function looksLikeCode(text: string): boolean {
  const start = text.slice(0, 4).toLowerCase();
  const isMisspelt = text.includes(':') && allRulesets().some(({ id }) => id.slice(0, 4) === start);
  return isMisspelt || /^[a-z][a-z\d-]{3,}:\S/.test(text);
}

/** A code, a link or a bare seed, however it was pasted. Throws where it names no deal. */
export function readDeal(pasted: string): NamedDeal {
  demand(pasted.length <= MAX_PASTE_LENGTH, `At most ${MAX_PASTE_LENGTH} characters are read.`);
  const query = new RegExp(`[?&;](${LINK_PARAMETER}=[^&#\\s]*)`, 'i').exec(pasted)?.[1];
  const [linked] = new URLSearchParams(query?.replace(/[.,;!?)>\]*"'`”’»]+$/, '')).values();
  const text = (linked ?? pasted).replace(PADDING, '');
  const found = findDealCode(text);
  if (found) return found;
  // Dealing any of these as a seed would give other cards than the sender had.
  demand(
    !query && !looksLikeCode(text) && !/https?:\/\//i.test(text),
    `${quote(text)} names no known game.`,
  );
  demand(text, 'There is no code, link or seed to read.');
  return { seed: checkSeed(text) };
}
