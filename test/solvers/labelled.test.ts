import { expect } from 'chai';
import { fromLayout } from '../../src/engine.js';
import { decide } from '../../src/solvers/decide.js';
import { loadDeals } from '../support/deals.js';
import { sampleOf } from '../support/scale.js';
import { wins } from './run.js';

/** Checks every verdict reached within a limit, and gives the steps that each deal took. */
async function stepsToDecide(name: string, limit: number): Promise<number[]> {
  return sampleOf(await loadDeals(name)).map(({ layout, verdict }, index) => {
    const position = fromLayout(layout);
    const search = decide(position);
    for (let steps = 1; steps <= limit; steps++) {
      const { done, value: solution } = search.next();
      if (!done) continue;
      expect(solution.verdict, `deal ${index}`).to.equal(verdict);
      expect(wins(position, solution.moves), `deal ${index}`).to.equal(verdict === 'winnable');
      return steps;
    }
    return Infinity;
  });
}

async function shareDecided(name: string, steps: number, limit = steps): Promise<number> {
  const taken = await stepsToDecide(name, limit);
  return taken.filter((count) => count <= steps).length / taken.length;
}

describe('the solver on labelled deals', () => {
  it('decides every Thumb and Pouch deal', async () => {
    expect(await shareDecided('thumb-and-pouch', 150_000)).to.equal(1);
  });

  it('decides most of the hard Thumb and Pouch deals', async () => {
    expect(await shareDecided('thumb-and-pouch-hard', 120_000)).to.be.above(0.7);
  });

  it('decides every Three’s Company deal, and nearly all of them quickly', async () => {
    expect(await shareDecided('threes-company', 150_000, Infinity)).to.be.above(0.98);
  });
});
