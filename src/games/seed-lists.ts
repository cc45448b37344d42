import { dayNumber, type Day } from '../engine/days.js';
import type { Ruleset } from '../engine/ruleset.js';
import { BUILT_IN } from './built-in.js';
import { SOLVED_SEEDS } from './solved-seeds.js';

/** The seed of a deal in a game's list, which repeats for ever in both directions. */
export function listedSeed(ruleset: Ruleset, index: number): string | undefined {
  const list = BUILT_IN.includes(ruleset) ? SOLVED_SEEDS[ruleset.id] : undefined;
  if (!list) return undefined;
  const [blockSize, letters, firstNumber = 0] = list;
  const length = blockSize * letters.length;
  const number = ((index % length) + length) % length;
  return firstNumber + number + letters[Math.floor(number / blockSize)];
}

/** The solved seed for a date. Undefined for a host's own game. */
export function listedDailySeed(ruleset: Ruleset, day: Day): string | undefined {
  return listedSeed(ruleset, dayNumber(day));
}
