import { expect } from 'chai';
import { deal, type Rules } from '../../../src/engine.js';
import { fitsSuitRuns } from '../../../src/solvers/suit-runs/index.js';
import { sketch, variantWith, wander } from './positions.js';

describe('fitsSuitRuns', () => {
  it('accepts Three’s Company at any point of a game', () => {
    for (const moveCount of [0, 10, 100, 300]) {
      expect(fitsSuitRuns(wander(deal('threes-company', 1), moveCount, 'fits'))).to.equal(true);
    }
  });

  it('accepts a host’s game that has the same structure', () => {
    const id = variantWith('aces-company', { baseRank: 'A', foundations: 'empty' });
    expect(fitsSuitRuns(deal(id, 1))).to.equal(true);
  });

  it('refuses a column that is not one run', () => {
    expect(fitsSuitRuns(sketch({ columns: ['2C AC', ''] }))).to.equal(true);
    expect(fitsSuitRuns(sketch({ columns: ['AC 2C', ''] }))).to.equal(false);
    expect(fitsSuitRuns(sketch({ columns: ['2C AD', '2D'] }))).to.equal(false);
  });

  const unfitting: Partial<Rules>[] = [
    { decks: 1 },
    { build: 'any-suit' },
    { runsMove: false },
    { emptyColumn: 'highest' },
    { turn: 3 },
    { redeals: 1 },
    { faceUp: 'last', columns: [2] },
  ];
  unfitting.forEach((changes, index) => {
    it(`refuses a game with ${JSON.stringify(changes)}`, () => {
      expect(fitsSuitRuns(deal(variantWith(`unfitting-${index}`, changes), 1))).to.equal(false);
    });
  });
});
