import type { Day } from '../../engine/days.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { numberFrom, seedFor } from '../../engine/seed.js';
import { listedDailySeed, listedSeeds } from '../../games/seed-lists.js';
import type { Preferences } from '../../storage/preferences.js';
import { dailyCandidate } from './daily.js';
import { solversIfLoaded, type Solvers } from '../background/load-solvers.js';

/** A seed that has to be searched for, and the one to deal if the search finds none. */
export interface SeedSearch {
  run(solvers: Solvers, signal: AbortSignal): Promise<string | undefined>;
  fallback: string;
}

export function findDailySeed(ruleset: Ruleset, day: Day): string | SeedSearch {
  const seedAt = (attempt: number): string => dailyCandidate(day, attempt);
  return (
    listedDailySeed(ruleset, day) ?? {
      run: (solvers, signal) => solvers.searchWinnableSeed(ruleset, seedAt, signal),
      fallback: seedAt(0),
    }
  );
}

/** One of the seeds that the player has not had or, failing that, the one had longest ago. */
function freshest(seeds: readonly string[], dealt: string[], chance: number): string | undefined {
  const had = new Set(dealt);
  const unused = seeds.filter((seed) => !had.has(seed));
  return unused[chance % unused.length] ?? dealt.find((seed) => seeds.includes(seed));
}

/** A random seed of the kind that the player has asked for. */
export function findRandomSeed(
  ruleset: Ruleset,
  { winnable, difficulty }: Preferences,
  randomText: () => string,
  readDealt: () => string[],
): string | SeedSearch {
  const randomSeed = (): string => seedFor(ruleset, randomText());
  if (!winnable && difficulty === 'any') return randomSeed();
  const choose = (seeds: readonly string[]): string | undefined =>
    freshest(seeds, readDealt(), numberFrom(randomText()));
  const listed = choose(listedSeeds(ruleset));
  const fallback = listed ?? randomSeed();
  if (difficulty !== 'any') {
    return {
      run: async ({ listedSeedsOfTier, seedOfTier, runInSlices }, signal) =>
        choose(listedSeedsOfTier(ruleset, difficulty)) ??
        runInSlices(seedOfTier(ruleset, difficulty, randomSeed), { signal }),
      fallback,
    };
  }
  return (
    solversIfLoaded()?.quickWinnableSeed(ruleset, randomSeed) ??
    listed ?? {
      run: (solvers, signal) => solvers.searchWinnableSeed(ruleset, () => randomSeed(), signal),
      fallback,
    }
  );
}
