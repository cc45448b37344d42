import { SOLVED_SEEDS } from './solved-seeds.js';

/**
 * A list of winnable seeds, packed. Deal number n has the seed n followed by a letter. A block of
 * deals in a row shares one letter, chosen so that the solver wins them all.
 */
export type SeedList = [blockSize: number, letters: string];

/** The seed of a deal in a game's list, which repeats for ever in both directions. */
export function listedSeed(variantId: string, index: number): string | undefined {
  if (!Object.hasOwn(SOLVED_SEEDS, variantId)) return undefined;
  const [blockSize, letters] = SOLVED_SEEDS[variantId];
  const length = blockSize * letters.length;
  const number = ((index % length) + length) % length;
  return number + letters[Math.floor(number / blockSize)];
}
