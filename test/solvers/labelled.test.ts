import { expect } from 'chai';
import { fromLayout } from '../../src/engine.js';
import { decide } from '../../src/solvers/decide.js';
import { limitSteps } from '../../src/solvers/steps.js';
import { loadDeals } from '../support/deals.js';
import { finish, wins } from './run.js';

/** Checks every verdict reached within a number of steps, and returns the share that were. */
async function shareDecided(name: string, steps: number): Promise<number> {
  const deals = await loadDeals(name);
  const decided = deals.filter(({ layout, verdict }, index) => {
    const position = fromLayout(layout);
    const solution = finish(limitSteps(decide(position), steps));
    if (!solution) return false;
    expect(solution.verdict, `deal ${index}`).to.equal(verdict);
    expect(wins(position, solution.moves), `deal ${index}`).to.equal(verdict === 'winnable');
    return true;
  });
  return decided.length / deals.length;
}

describe('the solver on labelled deals', () => {
  it('decides every Thumb and Pouch deal', async () => {
    expect(await shareDecided('thumb-and-pouch', 150_000)).to.equal(1);
  });

  it('decides most of the hard Thumb and Pouch deals', async () => {
    expect(await shareDecided('thumb-and-pouch-hard', 120_000)).to.be.above(0.7);
  });

  it('decides Three’s Company by the method made for it', async () => {
    expect(await shareDecided('threes-company', 150_000)).to.be.above(0.98);
  });
});
