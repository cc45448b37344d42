import { expect } from 'chai';
import type { Search } from '../../src/solvers/search.js';
import { runInSlices } from '../../src/solvers/slices.js';
import { limitSteps } from '../../src/solvers/steps.js';
import { finish } from './run.js';

function* workUntil(isDone: () => boolean): Search<string> {
  while (!isDone()) yield;
  return 'done';
}

describe('runInSlices', () => {
  it('does no work in the task that calls it', async () => {
    let started = false;
    const running = runInSlices(workUntil(() => (started = true)));
    await Promise.resolve();
    expect(started).to.equal(false);
    expect(await running).to.equal('done');
  });

  it('lets timers run while it works', async () => {
    let fired = false;
    setTimeout(() => (fired = true), 20);
    expect(await runInSlices(workUntil(() => fired))).to.equal('done');
  });

  it('takes no further step once it is aborted', async () => {
    const controller = new AbortController();
    let stepsAfterAbort = 0;
    const endless = workUntil(() => {
      if (controller.signal.aborted) stepsAfterAbort++;
      return false;
    });
    setTimeout(() => controller.abort(), 20);
    expect(await runInSlices(endless, { signal: controller.signal })).to.equal(undefined);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(stepsAfterAbort).to.equal(0);
  });

  it('ends an endless search at the time limit', async () => {
    const endless = workUntil(() => false);
    expect(await runInSlices(endless, { timeLimitMs: 20 })).to.equal(undefined);
  });

  it('rejects with the error of a search that fails', async () => {
    const failing = workUntil(() => {
      throw new Error('broken');
    });
    expect(await runInSlices(failing).catch((error: Error) => error.message)).to.equal('broken');
  });
});

describe('limitSteps', () => {
  const fiveSteps = () => {
    let steps = 0;
    return workUntil(() => ++steps === 5);
  };

  it('passes on a result that comes in time', () => {
    expect(finish(limitSteps(fiveSteps(), 5))).to.equal('done');
  });

  it('cuts off a search that needs one step more', () => {
    expect(finish(limitSteps(fiveSteps(), 4))).to.equal(undefined);
  });
});
