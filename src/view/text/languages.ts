import { demand, isObject, quote } from '../../engine/checks.js';
import { english, UNUSED_PHRASES, type FullText, type SolitaireText } from './english.js';
import { Words } from './words.js';

const NAME_GROUPS = ['pileGroups', 'gameGroups', 'reasons', 'tiers'] as const;

const MAX_TAG_LENGTH = 100;
const MAX_PHRASE_LENGTH = 10_000;

const tables = new Map<string, SolitaireText>();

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
  for (const [key, value] of Object.entries(text)) {
    if (UNUSED_PHRASES.some((unused) => unused === key)) continue;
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
  tables.set(tag, { ...tables.get(tag), ...text });
  for (const watcher of textWatchers) watcher();
}

/** The text for a `lang` value. `de-AT` falls back on `de`, and then on English. */
export function wordsFor(lang: string): Words {
  const subtags = lang.toLowerCase().split(/[-_]/);
  const prefixes = subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
  const known = ['en', ...prefixes.filter((tag) => tables.has(tag))];
  const table: FullText = Object.assign({}, english, ...known.map((tag) => tables.get(tag)));
  // A group of names falls back name by name, as the table does phrase by phrase.
  for (const key of NAME_GROUPS) {
    table[key] = Object.assign({}, english[key], ...known.map((tag) => tables.get(tag)?.[key]));
  }
  return new Words(known.at(-1)!, table);
}
