import { InputError } from '../../engine/checks.js';
import type { Pile } from '../../engine/piles.js';
import type { Phrase, Words } from './words.js';

/** The last `count` cards of a pile. */
export function nameRun(words: Words, { pieces }: Pile, count: number): string {
  const card = words.card(pieces.at(-count)!.card);
  return count > 1 ? words.say('run', { card, count: count - 1 }) : card;
}

/** Why a player's input was refused. */
export function describeFault(words: Words, error: unknown, otherwise: Phrase): string {
  if (!(error instanceof InputError)) return words.say(otherwise);
  return words.say(error.fault, { limit: error.limit?.toLocaleString(words.locale) ?? '' });
}

/** A time, given in milliseconds since 1970, by the visitor's clock. */
export function formatMoment({ locale }: Words, time: number): string {
  const format = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return new Date(time).toLocaleString(locale, format);
}

export function formatPercent({ locale }: Words, share: number): string {
  return share.toLocaleString(locale, { style: 'percent' });
}
