import { expect } from 'chai';
import { applyMove, deal, fromLayout, isWon, toLayout } from '../../src/engine.js';
import { arrange, cardsIn, layoutOf, move, type Sketch } from '../support/arrange.js';

const TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const after = (sketch: Sketch, text: string) => applyMove(arrange('spider', sketch), move(text));

describe('Spider', () => {
  const suits = { spider: 'CDHS', 'spider-two-suits': 'HS', 'spider-one-suit': 'S' };
  for (const [variant, expected] of Object.entries(suits)) {
    it(`deals ${variant} from 104 cards of ${expected}`, () => {
      const layout = toLayout(deal(variant, 1));
      expect(layout.tableau.map(({ down, up }) => `${down.length}+${up.length}`).join()).to.equal(
        '5+1,5+1,5+1,5+1,4+1,4+1,4+1,4+1,4+1,4+1',
      );
      expect([layout.stock.length, layout.waste, layout.foundations.length]).to.eql([50, [], 8]);
      const aces = cardsIn(layout).filter(([rank]) => rank === 'A');
      expect(aces.sort()).to.eql(
        [...expected.repeat(8 / expected.length)].sort().map((s) => `A${s}`),
      );
    });
  }

  it('builds on any suit, but moves only runs of one', () => {
    const columns = ['8H 7S 6S', '8D', '9C'];
    expect(toLayout(after({ columns }, 't0>t1:2')).tableau[1].up).to.eql(['8D', '7S', '6S']);
    expect(() => after({ columns }, 't0>t2:3')).to.throw('only 2');
  });

  it('deals a row, the stock’s top card on the first column', () => {
    const start = deal('spider', 1);
    const { stock, tableau } = toLayout(applyMove(start, move('s>t0:10')));
    expect(tableau.map(({ up }) => up[1])).to.eql(toLayout(start).stock.slice(-10).reverse());
    expect(stock).to.have.length(40);
    expect(() => applyMove(start, move('s>t1:10'))).to.throw("stock's only move");
  });

  it('deals onto an empty column only when too few cards are left to fill them', () => {
    const nine = '9C 9D 9H 9S 8C 8D 8H 8S 7C';
    expect(() => after({ columns: [nine, '7D'] }, 's>t0:10')).to.throw('column is empty');
    expect(toLayout(after({ columns: [nine] }, 's>t0:10')).tableau[9].up).to.have.length(1);
  });

  it('sends a complete run home, Ace first, and turns up the card under it', () => {
    const { foundations, tableau } = toLayout(
      after({ columns: [`4D | ${TO_TWO}`, 'AS'] }, 't1>t0'),
    );
    expect(foundations[0]).to.eql(['AS', ...TO_TWO.split(' ').reverse()]);
    expect(tableau[0]).to.eql({ down: [], up: ['4D'] });
  });

  it('sends one home that the stock completes', () => {
    const sketch = { columns: [TO_TWO, ...'3C 3D 3H 4C 4D 4H 5C 5D 5H'.split(' ')], stock: 'AS' };
    expect(toLayout(after(sketch, 's>t0:10')).foundations[0]).to.have.length(13);
  });

  it('lets the player put nothing on a foundation, and take nothing off', () => {
    expect(() => after({ columns: ['AS'] }, 't0>f0')).to.throw('whole run');
    expect(() => after({ home: 'KS' }, 'f0>t0')).to.throw('only 0');
    expect(() => fromLayout(layoutOf('spider', { home: '5S' }))).to.throw('empty or complete');
  });

  it('is won by the eighth run', () => {
    expect(isWon(after({ columns: [TO_TWO, 'AS'], rest: 'home' }, 't1>t0'))).to.equal(true);
  });
});
