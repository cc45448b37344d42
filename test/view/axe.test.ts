import { expect } from '@open-wc/testing';
import { mount } from '../element/support/page.js';
import { everyState } from '../element/support/states.js';

describe('axe', function () {
  this.timeout(300_000);

  for (const width of [320, 780]) {
    it(`finds nothing at ${width} px, mid-game or with anything open`, async () => {
      const game = await mount(`games="all" style="width:${width}px"`);
      for await (const state of everyState(game)) {
        await expect(game, state).to.be.accessible();
      }
    });
  }

  it('finds nothing in a two-deck game', async () => {
    await expect(await mount('variant="forty-thieves" seed="axe"')).to.be.accessible();
  });
});
