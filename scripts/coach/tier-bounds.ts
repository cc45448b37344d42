import { dealSeed } from '../../src/engine/deal.js';
import type { Ruleset } from '../../src/engine/ruleset.js';
import { listedSeeds } from '../../src/games/seed-lists.js';
import { casualResults, easeOf, tierOf } from '../../src/solvers/coach/rating.js';
import { TIERS } from '../../src/solvers/coach/types.js';
import { finish } from '../../test/solvers/run.js';

const DEALS = 120;
/** A deal that casual players win half the time is not hard, however easy the others are. */
const HARD_AT_MOST = 550;

/** The ease from which a deal is medium, and easy: about a third of winnable deals in each tier. */
export function tierBounds(ruleset: Ruleset): [medium: number, easy: number] {
  const eases = Array.from({ length: DEALS }, (_, index) => {
    const position = dealSeed(ruleset, listedSeeds(ruleset)[index] ?? `tune-${index}`);
    return easeOf(finish(casualResults(position)));
  }).sort((a, b) => a - b);
  const [lower, upper] = [1, 2].map((thirds) => Math.round(eases[(DEALS * thirds) / 3]));
  return [Math.min(lower, HARD_AT_MOST), upper];
}

export function listedTiers(ruleset: Ruleset): number[] {
  return listedSeeds(ruleset).map((seed) =>
    TIERS.indexOf(tierOf(ruleset, finish(casualResults(dealSeed(ruleset, seed))))),
  );
}
