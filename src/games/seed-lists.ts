import { dayNumber, type Day } from '../engine/days.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isBuiltIn } from './catalog.js';
import { SOLVED_SEEDS } from './solved-seeds.js';

const unpacked: Record<string, string[]> = {};

/** The seeds that are known to be winnable. A host's own game has none. */
export function listedSeeds(ruleset: Ruleset): readonly string[] {
  const list = isBuiltIn(ruleset) && SOLVED_SEEDS[ruleset.id];
  if (!list) return [];
  const [blockSize, letters, firstNumber = 0] = list;
  return (unpacked[ruleset.id] ??= Array.from(
    { length: blockSize * letters.length },
    (_, number) => firstNumber + number + letters[Math.floor(number / blockSize)],
  ));
}

/** The solved seed for a date. The list repeats for ever in both directions. */
export function listedDailySeed(ruleset: Ruleset, day: Day): string | undefined {
  const seeds = listedSeeds(ruleset);
  return seeds.at(dayNumber(day) % seeds.length);
}
