// A deal as it is passed on. read-deal.ts reads these again.

import type { Ruleset } from '../engine/ruleset.js';
import { isDealNumber } from '../engine/seed.js';
import { shownIdOf } from './catalog.js';
import { LINK_PARAMETER, REPLAY_PARAMETER } from './read-code.js';

/** `VARIANT:SEED`. A seed that could be misread, as by ending it at a space, is put in quotes. */
export function dealCode(ruleset: Ruleset, seed: string): string {
  const looksLikeNumber = !!ruleset.lastDealNumber && /\p{Nd}/u.test(seed.normalize('NFKC'));
  const isPlain = looksLikeNumber
    ? isDealNumber(ruleset, seed)
    : /^(\p{L}+[_-])*[\p{L}\d]+$/u.test(seed);
  return `${shownIdOf(ruleset)}:${isPlain ? seed : JSON.stringify(seed)}`;
}

/** A link to a page with the deal in its query. Punctuation that might end a sentence is escaped. With `moves`, it replays them. */
export function dealLink(page: string, ruleset: Ruleset, seed: string, moves?: string): string {
  const link = new URL(page);
  const parameter = `${new URLSearchParams({ [LINK_PARAMETER]: dealCode(ruleset, seed) })}`
    .replace('%3A', ':')
    .replaceAll('.', '%2E')
    .replaceAll('*', '%2A');
  const others = link.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && ![LINK_PARAMETER, REPLAY_PARAMETER].includes(pair.split('=')[0]));
  const replay = moves ? [`${new URLSearchParams({ [REPLAY_PARAMETER]: moves })}`] : [];
  link.search = [...others, parameter, ...replay].join('&');
  return link.href;
}
