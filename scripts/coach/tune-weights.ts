import { dealSeed } from '../../src/engine/deal.js';
import type { Ruleset } from '../../src/engine/ruleset.js';
import { shuffled } from '../../src/engine/shuffle.js';
import { rowFor } from '../../src/solvers/coach/model.js';
import { successOf } from '../../src/solvers/coach/player.js';
import { styleFrom, TERMS, type Style } from '../../src/solvers/coach/style.js';
import { tunedPlayer } from '../../src/solvers/coach/tuned-player.js';
import { FIRST_GUESSES } from './first-guesses.js';
import { finish } from '../../test/solvers/run.js';

/** The usual 40 rounds, but more where games are quick and fewer where they are slow. */
const ROUNDS: Record<string, number> = {
  'threes-company': 20,
  klondike: 60,
  chinaman: 60,
  'forty-thieves': 60,
  'spider-one-suit': 8,
  'spider-two-suits': 15,
  spider: 15,
};
/** Three’s Company is won as often with cards kept from home, but such hints look wrong. */
const KEPT_AS_GUESSED: Record<string, string[]> = { 'threes-company': ['inColumn', 'usedColumn'] };
const TRIALS_PER_ROUND = 50;
/** How far a round moves the weights, in nudges. It shrinks to a third by the last round. */
const PACE = 2;

/** How far a trial moves a weight. Terms that count ranks or cards in a pile move less. */
function nudgeOf(term: keyof Style, guess: number | undefined): number {
  if (guess === undefined || ['reach', 'detour', 'takeBack'].includes(term)) return 0;
  return Math.max(Math.abs(guess) / 5, /^(low|deep|haste|variety)/.test(term) ? 1.5 : 8);
}

/**
 * Simultaneous perturbation: each trial plays one deal twice, with every weight nudged one way and
 * then the other, and the weights drift towards whichever did better.
 */
export function tuneWeights(ruleset: Ruleset, rounds = ROUNDS[ruleset.id] ?? 40): number[] {
  const guesses = rowFor(FIRST_GUESSES, ruleset);
  if (!guesses) throw new Error(`Add ${ruleset.id} to scripts/coach/first-guesses.ts.`);
  const nudges = TERMS.map((term) =>
    KEPT_AS_GUESSED[ruleset.id]?.includes(term) ? 0 : nudgeOf(term, guesses[term]),
  );
  const weights = TERMS.map((term) => guesses[term] ?? 0);
  const coins = [...TERMS, ...TERMS].map((_, index) => (index % 2 ? 1 : -1));
  for (let round = 0; round < rounds; round++) {
    const slopes = TERMS.map(() => 0);
    let squares = 0;
    for (let trial = 0; trial < TRIALS_PER_ROUND; trial++) {
      const seed = `tune-${round}-${trial}`;
      const signs = shuffled(coins, seed);
      const [up, down] = [1, -1].map((way) => {
        const nudged = weights.map((weight, at) => weight + way * signs[at] * nudges[at]);
        const player = tunedPlayer(styleFrom(nudged.map(Math.round)));
        return finish(successOf(dealSeed(ruleset, seed), player));
      });
      slopes.forEach((_, at) => (slopes[at] += signs[at] * (up - down)));
      squares += (up - down) ** 2;
    }
    const pace = (PACE * (1 - (2 * round) / (3 * rounds))) / Math.sqrt(squares * rounds || 1);
    slopes.forEach((slope, at) => (weights[at] += pace * slope * nudges[at]));
  }
  const row = weights.map(Math.round);
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}
