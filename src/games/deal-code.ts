import { demand, quote } from '../engine/checks.js';
import { checkSeed } from '../engine/seed.js';
import { allRulesets, findRuleset } from './catalog.js';

export const LINK_PARAMETER = 'solitaire';
export const MAX_PASTE_LENGTH = 4000;

/** One deal. `variant` is undefined where only a seed was given. */
export interface NamedDeal {
  variant?: string;
  seed: string;
}

/** `VARIANT:SEED`. A seed that copying would spoil, as by trimming it, is put in quotes. */
export function dealCode(variant: string, seed: string): string {
  return `${variant}:${/^$|^["\s]|\s$|\p{Cc}/u.test(seed) ? JSON.stringify(seed) : seed}`;
}

/** A link to a page with the deal in its query. Punctuation that might end a sentence is escaped. */
export function dealLink(page: string, variant: string, seed: string): string {
  const link = new URL(page);
  const parameter = `${new URLSearchParams({ [LINK_PARAMETER]: dealCode(variant, seed) })}`
    .replace('%3A', ':')
    .replaceAll('.', '%2E');
  const others = link.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !pair.startsWith(`${LINK_PARAMETER}=`));
  link.search = [...others, parameter].join('&');
  return link.href;
}

function unquote(seed: string): string {
  try {
    return seed.startsWith('"') ? JSON.parse(seed) : seed;
  } catch {
    return seed;
  }
}

/** The deal that a code names, even at the end of a sentence. Undefined if it names no game. */
export function findDealCode(text: string): Required<NamedDeal> | undefined {
  for (const { index } of text.matchAll(/:/g)) {
    const before = text.slice(0, index);
    const ruleset = findRuleset(before) ?? findRuleset(before.trim().split(/\s/).at(-1));
    if (!ruleset) continue;
    const seed = text.slice(index + 1).trim();
    demand(seed, `The code ${quote(text)} has no seed after its colon.`);
    return { variant: ruleset.id, seed: checkSeed(unquote(seed)) };
  }
  return undefined;
}

/** A code, a link or a bare seed, however it was pasted. Throws where it names no deal. */
export function readDeal(pasted: string): NamedDeal {
  demand(pasted.length <= MAX_PASTE_LENGTH, `At most ${MAX_PASTE_LENGTH} characters are read.`);
  const query = new RegExp(`[?&;](${LINK_PARAMETER}=[^&#\\s]*)`, 'i').exec(pasted)?.[1];
  const [linked] = new URLSearchParams(query?.replace(/[.,!)>\]"'”]+$/, '')).values();
  const text = (linked ?? pasted).trim();
  const found = findDealCode(/^["'`“<(](.*)["'`”>)]$/.exec(text)?.[1] ?? text);
  if (found) return found;
  // Dealing any of these as a seed would give other cards than the sender had.
  const start = text.slice(0, 4).toLowerCase();
  const isMistyped = text.includes(':') && allRulesets().some(({ id }) => id.slice(0, 4) === start);
  demand(
    !query && !isMistyped && !/^https?:\/\//i.test(text),
    `${quote(text)} names no known game.`,
  );
  return { seed: checkSeed(text) };
}
