import { expect } from 'chai';
import { deal } from '../../../src/engine.js';
import { StockAndWasteBoard } from '../../../src/solvers/stock-and-waste/board.js';
import { TranspositionTable } from '../../../src/solvers/best-first/transposition-table.js';
import { arrange, type Sketch } from '../../support/arrange.js';
import { playAtRandom } from '../../support/random-play.js';
import { keyOf } from '../brute-force.js';

function areAlike(game: string, one: Sketch, other: Sketch): boolean {
  const notes = new TranspositionTable(4);
  notes.add(new StockAndWasteBoard(arrange(game, one)));
  return !notes.add(new StockAndWasteBoard(arrange(game, other)));
}

describe('TranspositionTable', () => {
  for (const game of ['thumb-and-pouch', 'forty-thieves']) {
    it(`tells positions of ${game} apart exactly as their cards do`, () => {
      const notes = new TranspositionTable(2 ** 12);
      const keys = new Set<string>();
      for (let seed = 0; seed < 20; seed++) {
        for (const position of playAtRandom(deal(game, 1), 100, seed).positions) {
          const key = keyOf(position);
          expect(notes.add(new StockAndWasteBoard(position))).to.equal(!keys.has(key));
          keys.add(key);
        }
      }
    });
  }

  it('ignores the order of the columns, but not which cards are face down', () => {
    const columns = ['9C 8H', '2S'];
    expect(areAlike('klondike', { columns }, { columns: ['2S', '', '9C 8H'] })).to.equal(true);
    expect(areAlike('klondike', { columns }, { columns: ['9C | 8H', '2S'] })).to.equal(false);
  });

  it('ignores how far the stock is turned only where every card stays within reach', () => {
    const unturned: Sketch = { stock: 'KC KD', rest: 'home' };
    const turned: Sketch = { stock: 'KC', waste: 'KD', rest: 'home' };
    expect(areAlike('klondike', unturned, turned)).to.equal(true);
    expect(areAlike('thumb-and-pouch', unturned, turned)).to.equal(false);
    expect(areAlike('chinaman', turned, { ...turned, redealsUsed: 1 })).to.equal(false);
  });
});
