import { demand, quote } from './checks.js';
import { OnDemand } from './on-demand.js';
import type { GameTitle } from './ruleset.js';

export const MAX_SEED_LENGTH = 256;
/** Random deals stay within the numbers that other programs offer, and that are easy to say. */
const LAST_RANDOM_NUMBER = 1_000_000;

/** Throws if a seed is another spelling of a deal's number. */
export const numberSpelling = new OnDemand<(game: GameTitle, seed: string) => void>();

/** A seed as text: a number counts as its decimal form. Anything else throws. */
export function checkSeed(seed: unknown): string {
  demand(
    typeof seed === 'string' || Number.isFinite(seed),
    `A seed must be text or a number, not ${quote(seed)}.`,
  );
  const text = String(seed);
  demand(
    text.length <= MAX_SEED_LENGTH,
    `A seed has at most ${MAX_SEED_LENGTH} characters, not ${text.length}.`,
  );
  return text;
}

/** A whole number from 0 that depends on every character of some random text. */
export function numberFrom(random: string): number {
  return [...random].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) >>> 0, 0);
}

/** Whether a seed is the number of a deal, in the one spelling that deals it. */
export function isDealNumber({ lastDealNumber = 0 }: GameTitle, seed: string | null): boolean {
  return /^[1-9]\d*$/.test(seed ?? '') && Number(seed) <= lastDealNumber;
}

/** The seed for a new deal, made from random text. */
export function seedFor({ lastDealNumber }: GameTitle, random: string): string {
  return lastDealNumber ? `${1 + (numberFrom(random) % LAST_RANDOM_NUMBER)}` : random;
}
