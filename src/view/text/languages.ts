import { demand, isObject, quote } from '../../engine/checks.js';
import type { FullText } from './english.js';
import { firstPhrases } from './first-phrases.js';
import { Words } from './words.js';

/** Phrases that the game no longer says. A host's table may have them, and they are passed over. */
const UNUSED_PHRASES = [
  'confirmLeave',
  'confirmRestart',
  'countsAsLoss',
  'endsStreak',
  'certainWin',
] as const;

/** The table of text for one language. What it leaves out stays English. */
export type SolitaireText = Partial<FullText & Record<(typeof UNUSED_PHRASES)[number], unknown>>;

const NAME_GROUPS = ['pileGroups', 'gameGroups', 'reasons', 'tiers'] as const;

const MAX_TAG_LENGTH = 100;
const MAX_PHRASE_LENGTH = 10_000;

/** The lazy build starts with only the first phrases. The others come with the code that says them. */
let english: Partial<FullText> = firstPhrases;
/** What was defined before there was English to check it against. */
const unchecked: [language: string, text: SolitaireText][] = [];
const defined = new Map<string, SolitaireText>();
/** The languages that the lazy build can fetch, and those that it has. */
const offered = new Map<string, () => Promise<FullText>>();
const fetched = new Map<string, FullText>();

/** Each is called after text is defined. */
export const textWatchers = new Set<() => void>();

/** Whether a host's entry can stand in for the English one. */
function hasShapeOf(value: unknown, model: unknown): boolean {
  if (Array.isArray(model)) {
    return Array.isArray(value) && model.every((item, index) => hasShapeOf(value[index], item));
  }
  if (!isObject(model)) return typeof value === 'string';
  return (
    isObject(value) &&
    (!model.other || !!value.other) &&
    Object.values(value).every((phrase) => typeof phrase === 'string')
  );
}

export function defineText(language: string, text: SolitaireText): void {
  demand(
    `${language}`.length <= MAX_TAG_LENGTH,
    `A language tag has at most ${MAX_TAG_LENGTH} characters, and ${quote(language)} has more.`,
  );
  const tag = new Intl.Locale(language).baseName.toLowerCase();
  demand(isObject(text), `Text is an object of phrases, not ${quote(text)}.`);
  let entries = Object.entries(text).filter(([key]) => !UNUSED_PHRASES.some((old) => old === key));
  if (english === firstPhrases) {
    unchecked.push([language, { ...text }]);
    entries = entries.filter(([key]) => Object.hasOwn(english, key));
  }
  for (const [key, value] of entries) {
    demand(Object.hasOwn(english, key), `There is no text called ${quote(key)}.`);
    demand(
      hasShapeOf(value, english[key as keyof FullText]),
      `The text ${quote(key)} does not have the shape of the English one.`,
    );
    demand(
      JSON.stringify(value).length <= MAX_PHRASE_LENGTH,
      `The text ${quote(key)} may have at most ${MAX_PHRASE_LENGTH} characters.`,
    );
  }
  defined.set(tag, { ...defined.get(tag), ...Object.fromEntries(entries) });
  for (const watcher of textWatchers) watcher();
}

export function completeEnglish(whole: FullText): void {
  english = whole;
  for (const [language, text] of unchecked.splice(0)) {
    try {
      defineText(language, text);
    } catch (error) {
      reportError(error);
    }
  }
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
