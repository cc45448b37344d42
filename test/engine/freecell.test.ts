import { expect } from 'chai';
import { applyMove, deal, fromLayout, legalMoves, toLayout } from '../../src/engine.js';
import { DECK } from '../../src/engine/cards.js';
import { cardsIn, layoutOf, move, type Sketch } from '../support/arrange.js';

/** The cards that are not named lie under the last column. */
function layoutWith(sketch: Sketch) {
  const layout = layoutOf('freecell', sketch);
  layout.tableau[7].up.unshift(...layout.stock.splice(0));
  return layout;
}
const attempt = (sketch: Sketch, text: string) => () =>
  applyMove(fromLayout(layoutWith(sketch)), move(text));
const firstRow = (seed: string | number) =>
  toLayout(deal('freecell', seed))
    .tableau.map(({ up }) => up[0])
    .join(' ');

describe('FreeCell', () => {
  it('deals one deck face up across eight columns, with four cells and no stock', () => {
    const layout = toLayout(deal('freecell', 'words'));
    expect(layout.tableau.map(({ up }) => up.length)).to.eql([7, 7, 7, 7, 6, 6, 6, 6]);
    expect(layout).to.deep.include({ stock: [], waste: [], cells: [[], [], [], []] });
    expect(cardsIn(layout)).to.have.members(DECK);
  });

  it('gives the numbered deal only for a whole number in plain decimal', () => {
    expect(firstRow(1)).to.equal('JD 2D 9H JC 5D 7H 7C 5H');
    for (const seed of ['01', '1.0', ' 1', '+1', 2 ** 31 + 1]) {
      expect(firstRow(seed), `${seed}`).not.to.equal(firstRow(1));
    }
  });

  it('keeps one card in a cell, which never goes to another cell', () => {
    const sketch = { columns: ['9C 8H', '5S'], cells: '4D' };
    expect(toLayout(attempt(sketch, 't0>c1')()).cells).to.eql([['4D'], ['8H'], [], []]);
    expect(toLayout(attempt(sketch, 'c0>t1')()).tableau[1].up).to.eql(['5S', '4D']);
    expect(attempt(sketch, 't0>c0')).to.throw('a cell holds one card');
    expect(attempt(sketch, 't0>c1:2')).to.throw('a cell holds one card');
    expect(attempt(sketch, 'c0>c1')).to.throw('between cells');
  });

  it('takes nothing back from a foundation', () => {
    expect(attempt({ columns: ['3H'], home: '2S' }, 'f0>t0')).to.throw('only 0');
  });

  it('moves a run only as far as cells and other empty columns allow', () => {
    const run = 'QC JH TC 9H 8C 7H 6C 5H';
    const longest = (cells: string, others: string[], to: string) => {
      const position = fromLayout(layoutWith({ columns: [run, ...others], cells }));
      const counts = legalMoves(position).filter((m) => m.from === 'tableau-0' && m.to === to);
      return Math.max(0, ...counts.map(({ count }) => count));
    };
    const full = ['AC', 'AD', 'AH', 'AS'];
    expect(longest('2C 2D 2H', ['', '3C', ...full], 'tableau-1')).to.equal(2);
    expect(longest('2C 2D 2H', ['', '', ...full], 'tableau-1')).to.equal(4);
    expect(longest('', ['', '3C', ...full], 'tableau-1')).to.equal(5);
    expect(longest('2C', ['KD', '', ...full], 'tableau-1')).to.equal(8);
    expect(longest('2C 2D', ['KD', '', ...full], 'tableau-1')).to.equal(0);
  });

  it('refuses a layout with a stock, a crowded cell, a face-down card or no cells', () => {
    const spoil = (change: (layout: ReturnType<typeof layoutWith>) => unknown) => () => {
      const layout = layoutWith({ columns: ['9C 8H'] });
      change(layout);
      return fromLayout(layout);
    };
    expect(spoil((l) => l.stock.push(l.tableau[0].up.pop()!))).to.throw('has no stock');
    expect(spoil((l) => l.cells![0].push(...l.tableau[0].up.splice(0)))).to.throw('cell-0');
    expect(spoil((l) => l.tableau[0].down.push(l.tableau[0].up.pop()!))).to.throw('face-down');
    expect(spoil((l) => delete l.cells)).to.throw('cells must be a list of 4');
  });
});
