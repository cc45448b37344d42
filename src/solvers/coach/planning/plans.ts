import type { Search } from '../../search.js';
import { TURN, type Outline, type Step } from './outline.js';

/** Steps up to the first that shows an unseen card. */
export type Plan = Step[];

const MOST_PLANS = 32;
/** How many outlines are searched for more plans, and how many for a first one. */
const BREADTH = 400;
const LAST_BREADTH = 4000;

/** The habit's plan, if it has one, and then the shortest others that end differently. */
export function* findPlans(start: Outline): Search<Plan[]> {
  const plans: Plan[] = [];
  const met = new Set<string>();
  const copy = (outline: Outline): Outline => outline.dealt(start.unseen);

  const usual = copy(start);
  const habits: Step[] = [];
  for (let step = usual.habit(); step !== undefined; step = usual.habit()) {
    habits.push(step);
    if (!usual.take(step)) continue;
    plans.push(habits);
    met.add(usual.key);
    break;
  }

  const queue: [outline: Outline, taken: Step[], passedOver: Step[]][] = [[start, [], []]];
  for (const [outline, taken, passedOver] of queue) {
    yield;
    const steps = outline.steps();
    for (const step of steps) {
      const next = copy(outline);
      const showsCard = next.take(step);
      // A card that could have been shown before these steps is better seen first.
      if (showsCard && step !== TURN && passedOver.includes(step)) continue;
      if (met.size === met.add(next.key).size) continue;
      if (showsCard) plans.push([...taken, step]);
      else queue.push([next, [...taken, step], steps]);
    }
    if (plans.length >= MOST_PLANS || queue.length > (plans.length ? BREADTH : LAST_BREADTH)) break;
  }
  return plans;
}
