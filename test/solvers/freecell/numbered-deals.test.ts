import { expect } from 'chai';
import { deal, toLayout } from '../../../src/engine.js';
import { fixtureJson } from '../../support/fixtures.js';

describe('FreeCell’s numbered deals', () => {
  it('are the ones that other programs deal', async () => {
    const { deals } = await fixtureJson('freecell-deals.json');
    expect(deals).to.include.keys('1', `${2 ** 31 - 1}`);
    for (const number of Object.keys(deals)) {
      const columns = toLayout(deal('freecell', number)).tableau.map(({ up }) => up.join(' '));
      expect(columns, `deal ${number}`).to.deep.equal(deals[number]);
    }
  });
});
