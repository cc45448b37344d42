// A host's own game has no list, so the search itself picks its daily deal. The fixture comes from
// the first release. If this fails, the code is wrong, not the fixture.

import { expect } from 'chai';
import { deal, defineVariant } from '../../src/engine.js';
import { requireRuleset } from '../../src/games/catalog.js';
import { searchWinnableSeed } from '../../src/solvers/deals.js';
import { decide } from '../../src/solvers/decide.js';
import { fixtureJson } from '../support/fixtures.js';
import { sampleOf } from '../support/scale.js';

const games = await fixtureJson('host-daily-seeds.json');

describe('the daily deal of a host’s game', () => {
  for (const id of Object.keys(games)) {
    it(`is the pinned one in ${id}, and is won in the pinned number of steps`, async () => {
      const { rules, days } = games[id];
      defineVariant(id, rules);
      for (const day of sampleOf(Object.keys(days))) {
        const seed = await searchWinnableSeed(requireRuleset(id), (n) => `daily-${day}-${n}`);
        const steps = [...decide(deal(id, seed!))].length;
        expect({ seed, steps }, day).to.deep.equal(days[day]);
      }
    });
  }
});
