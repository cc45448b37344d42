import { expect } from 'chai';
import { Frontier } from '../../../src/solvers/best-first/frontier.js';
import { seededRandom } from '../../support/random-play.js';

describe('Frontier', () => {
  it('gives out the cheapest item of a level, and loses none', () => {
    const below = seededRandom(1);
    const frontier = new Frontier(2000);
    const levels: number[][] = [[], [], []];
    for (let round = 0; round < 4000; round++) {
      const level = below(3);
      if (levels[level].length && below(5) < 2) {
        expect(frontier.pop(level)).to.equal(levels[level].sort((a, b) => a - b).shift());
      } else {
        const cost = below(200) - 100;
        expect(frontier.push(level, cost, cost)).to.equal(true);
        levels[level].push(cost);
      }
    }
  });

  it('finds the next level with items, wrapping round', () => {
    const frontier = new Frontier(10);
    frontier.push(2, 0, 0);
    frontier.push(5, 0, 0);
    expect([0, 2, 3, 6].map((level) => frontier.levelFrom(level))).to.deep.equal([2, 2, 5, 2]);
    frontier.clear();
    expect(frontier.levelFrom(0)).to.equal(-1);
  });

  it('refuses items when it is full, until one is taken out', () => {
    const frontier = new Frontier(3);
    expect([1, 2, 3].map((item) => frontier.push(0, item, item))).to.deep.equal([
      true,
      true,
      false,
    ]);
    frontier.pop(0);
    expect(frontier.push(0, 3, 3)).to.equal(true);
  });
});
