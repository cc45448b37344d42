import { demand, isObject, quote } from '../../engine/checks.js';
import { english, type FullText } from './english.js';

/** Phrases that the game no longer says. A host's table may have them, and they are passed over. */
const UNUSED_PHRASES = [
  'confirmLeave',
  'confirmRestart',
  'countsAsLoss',
  'endsStreak',
  'certainWin',
  'more',
  'pick',
  'pickOn',
] as const;

/** The table of text for one language. What it leaves out stays English. */
export type SolitaireText = Partial<FullText & Record<(typeof UNUSED_PHRASES)[number], unknown>>;

const MAX_PHRASE_LENGTH = 10_000;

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

/** Throws, naming the first entry that cannot be used. */
export function checkText(text: SolitaireText): void {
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
}
