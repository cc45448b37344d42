import { shuffled } from '../../../engine/shuffle.js';
import type { Search } from '../../search.js';
import type { Outline } from './outline.js';
import type { Plan } from './plans.js';

const SHUFFLES_PER_ROUND = 8;
/** In standard errors: the lead that unseats the favourite, and the benefit of the doubt. */
const CLEAR_LEAD = 0.8;
const DOUBT = 2;

interface Runner {
  plan: Plan;
  /** For each shuffle, whether the game was won. */
  results: boolean[];
  wins: number;
}

/** Whether the habit wins after a plan, with the unseen cards in this order. */
export function playOut(start: Outline, plan: Plan, unseen: readonly number[]): boolean {
  const outline = start.dealt(unseen);
  for (const step of plan) outline.take(step);
  for (let step = outline.habit(); step !== undefined; step = outline.habit()) outline.take(step);
  return outline.isWon;
}

/** The standard error of the difference in wins. Only shuffles that tell the two apart add to it. */
function errorBetween(one: Runner, other: Runner): number {
  return Math.sqrt(
    one.results.reduce((sum, won, at) => sum + Number(won !== other.results[at]), 1),
  );
}

/**
 * Plays every plan out on the same shuffles, dropping the clear losers as it goes. Returns the plans,
 * best first. The first plan is the favourite until another is clearly ahead of it.
 */
export function* race(start: Outline, plans: Plan[]): Search<Plan[]> {
  let running = plans.map((plan): Runner => ({ plan, results: [], wins: 0 }));
  let [favourite] = running;
  const dropped: Runner[] = [];
  for (let shuffles = 0, playouts = 0; running.length > 1;) {
    for (let left = SHUFFLES_PER_ROUND; left--;) {
      const unseen = shuffled(start.unseen, String(shuffles++));
      for (const runner of running) {
        const won = playOut(start, runner.plan, unseen);
        runner.results.push(won);
        runner.wins += Number(won);
        if (++playouts % 4 === 0) yield;
      }
    }
    const [leader] = running.sort((a, b) => b.wins - a.wins);
    if (leader.wins - favourite.wins > CLEAR_LEAD * errorBetween(leader, favourite)) {
      favourite = leader;
    }
    // The field narrows as the playouts are spent, so that the last of them go to the best plans.
    const unspent = 1 - playouts / start.mostPlayouts;
    const places = unspent > 0 ? Math.max(2, plans.length * unspent ** 3) : 0;
    const mayStillWin = (runner: Runner): boolean =>
      runner.wins - favourite.wins + DOUBT * errorBetween(runner, favourite) >
      start.worthwhile * shuffles;
    const staying = running.filter(
      (runner, place) => runner === favourite || (place < places && mayStillWin(runner)),
    );
    dropped.unshift(...running.filter((runner) => !staying.includes(runner)));
    running = staying;
  }
  return [...running, ...dropped].map(({ plan }) => plan);
}
