import { demand, isObject, quote } from '../../engine/checks.js';
import type { SolitaireText } from './check-text.js';
import type { FullText } from './english.js';
import { firstPhrases } from './first-phrases.js';
import { Words } from './words.js';

const NAME_GROUPS = [
  'pileGroups',
  'gameGroups',
  'gameLines',
  'reasons',
  'tiers',
  'speeds',
  'themes',
  'backs',
] as const;

const MAX_TAG_LENGTH = 100;

/** The lazy build starts with only the first phrases. The others come with the code that says them. */
let english: Partial<FullText> = firstPhrases;
let checkText: ((text: SolitaireText) => void) | undefined;
/** What was defined before there was English to check it against. */
const unchecked: [language: string, text: SolitaireText][] = [];
const defined = new Map<string, SolitaireText>();
/** The languages that the lazy build can fetch, and those that it has. */
const offered = new Map<string, () => Promise<FullText>>();
const fetched = new Map<string, FullText>();

/** Each is called after text is defined. */
export const textWatchers = new Set<() => void>();

export function defineText(language: string, text: SolitaireText): void {
  demand(
    `${language}`.length <= MAX_TAG_LENGTH,
    `A language tag has at most ${MAX_TAG_LENGTH} characters, and ${quote(language)} has more.`,
  );
  const tag = new Intl.Locale(language).baseName.toLowerCase();
  demand(isObject(text), `Text is an object of phrases, not ${quote(text)}.`);
  if (checkText) checkText(text);
  else unchecked.push([language, { ...text }]);
  defined.set(tag, { ...defined.get(tag), ...text });
  for (const watcher of textWatchers) watcher();
}

/** Text that was taken on trust until now is checked, and dropped if it is bad. */
export function completeEnglish(whole: FullText, check: typeof checkText): void {
  english = whole;
  checkText = check;
  if (!unchecked.length) return;
  defined.clear();
  for (const [language, text] of unchecked.splice(0)) {
    try {
      defineText(language, text);
    } catch (error) {
      reportError(error);
    }
  }
  for (const watcher of textWatchers) watcher();
}

export function offerLanguage(tag: string, fetchTable: () => Promise<FullText>): void {
  offered.set(tag.toLowerCase(), fetchTable);
}

/** `de-AT` falls back on `de`. */
function tagsOf(lang: string): string[] {
  const subtags = lang.toLowerCase().split(/[-_]/);
  return subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
}

/** Undefined when there is nothing to fetch for this `lang` value. */
export function fetchLanguage(lang: string): Promise<unknown> | undefined {
  const tag = tagsOf(lang).find((each) => offered.has(each) && !fetched.has(each));
  return tag ? offered.get(tag)!().then((table) => fetched.set(tag, table)) : undefined;
}

function merge(tables: Partial<FullText>[]): FullText {
  const table: FullText = Object.assign({}, ...tables);
  // A group of names falls back name by name, as the table does phrase by phrase.
  for (const key of NAME_GROUPS) table[key] = Object.assign({}, ...tables.map((each) => each[key]));
  return table;
}

/** The page's region counts only where the game speaks the page's language. */
function localeFor(language: string, lang: string): string {
  const [spoken, ...subtags] = lang.toLowerCase().split(/[-_]/);
  const region = subtags.find((subtag) => /^([a-z]{2}|\d{3})$/.test(subtag));
  return region && spoken === language ? `${language}-${region}` : language;
}

/** The text for a `lang` value. A host's phrases lie over fetched ones, and all over English. */
export function wordsFor(lang: string): Words {
  const known = ['en', ...tagsOf(lang).filter((tag) => defined.has(tag) || fetched.has(tag))];
  const layers = known.flatMap((tag) => [fetched.get(tag) ?? {}, defined.get(tag) ?? {}]);
  let merged: { over: unknown; table: FullText } | undefined;
  // The same words serve once the rest of the English has come, so no card is drawn again.
  const language = known.at(-1)!;
  return new Words(language, localeFor(language, lang), () => {
    if (merged?.over !== english) merged = { over: english, table: merge([english, ...layers]) };
    return merged.table;
  });
}
