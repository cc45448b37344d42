import { dealSeed } from '../../engine/deal.js';
import type { Position } from '../../engine/position.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { listedSeeds } from '../../games/seed-lists.js';
import { decide } from '../decide.js';
import type { Search, Verdict } from '../search.js';
import { limitSteps } from '../steps.js';
import { playerFor } from './choose-player.js';
import { LISTED_TIERS } from './listed-tiers.js';
import { rowFor } from './model.js';
import { successOf } from './player.js';
import { TIER_BOUNDS } from './tier-bounds.js';
import { TIERS, type Tier } from './types.js';

/** One casual player for each: the most by which it misjudges the cost of a card. */
const WHIMS = [21, 23, 25, 27, 29, 31, 33, 35];
const PROOF_STEPS = 250_000;
/** A candidate that takes longer to prove is dropped for the next. */
const QUICK_PROOF_STEPS = 2000;
const CANDIDATES = 200;
/** For a game that has no bounds of its own and is like no other. */
const EVEN_BOUNDS = [333, 667];

/** How casual players fare, who see no hidden card, look only a little ahead and misjudge. */
export function* casualResults(position: Position, whims = WHIMS): Search<number[]> {
  const results: number[] = [];
  for (const whim of whims) {
    results.push(yield* successOf(position, playerFor(position.ruleset, whim)));
  }
  return results;
}

/** From 0 to 1,000, which is a win for every casual player. */
export function easeOf(results: number[]): number {
  return (1000 * results.reduce((sum, result) => sum + result)) / results.length;
}

export function tierOf(ruleset: Ruleset, results: number[]): Tier {
  const [medium, easy] = rowFor(TIER_BOUNDS, ruleset) ?? EVEN_BOUNDS;
  const ease = easeOf(results);
  return ease >= easy ? 'easy' : ease >= medium ? 'medium' : 'hard';
}

function* verdictOf(position: Position, results: number[], steps: number): Search<Verdict> {
  if (results.includes(1)) return 'winnable';
  return (yield* limitSteps(decide(position), steps))?.verdict ?? 'unknown';
}

/** How hard a position is to win without seeing its hidden cards. A tier means that it can be won. */
export function* rateDeal(position: Position): Search<Tier | 'unwinnable' | 'unknown'> {
  const results = yield* casualResults(position);
  const verdict = yield* verdictOf(position, results, PROOF_STEPS);
  return verdict === 'winnable' ? tierOf(position.ruleset, results) : verdict;
}

/** The listed seeds of a tier, in a game whose random deals take too long to prove. */
export function listedSeedsOfTier(ruleset: Ruleset, tier: Tier): string[] {
  return listedSeeds(ruleset).filter(
    (_, index) => TIERS[LISTED_TIERS[ruleset.id]?.[index]] === tier,
  );
}

/** A seed whose deal `rateDeal` puts in this tier. Undefined if none of the candidates is. */
export function* seedOfTier(
  ruleset: Ruleset,
  tier: Tier,
  randomSeed: () => string,
): Search<string | undefined> {
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const seed = randomSeed();
    const position = dealSeed(ruleset, seed);
    // Two players are enough to turn most deals of the other tiers away.
    const results = yield* casualResults(position, WHIMS.slice(0, 2));
    if (tier !== 'medium' && tierOf(ruleset, results) !== tier) continue;
    results.push(...(yield* casualResults(position, WHIMS.slice(2))));
    if (tierOf(ruleset, results) !== tier) continue;
    if ((yield* verdictOf(position, results, QUICK_PROOF_STEPS)) === 'winnable') return seed;
  }
  return undefined;
}
