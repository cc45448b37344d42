import { expect } from 'chai';
import { deal, fromLayout, toLayout } from '../../src/engine.js';
import { layoutOf } from '../support/arrange.js';

const good = () => layoutOf('chinaman', { columns: ['4D | 9S'], home: '2C', waste: '5S' });

describe('a layout', () => {
  it('comes back from its position unchanged', () => {
    const layout = { ...good(), redealsUsed: 1 };
    expect(toLayout(fromLayout(layout))).to.eql(layout);
  });

  it('may name its variant in any spelling', () => {
    expect(toLayout(fromLayout({ ...good(), variant: ' CHINAMAN ' }))).to.eql(good());
  });

  it('shares nothing with its position', () => {
    const layout = good();
    const position = fromLayout(layout);
    layout.tableau[0].up.pop();
    toLayout(position).stock.pop();
    expect(toLayout(position)).to.eql(good());
  });

  it('needs two of each card in a two-deck game', () => {
    const layout = toLayout(deal('deuces', 1));
    const card = layout.stock.pop();
    expect(() => fromLayout(layout)).to.throw(`has 2 of each card, but found 1 of ${card}`);
  });
});

describe('a bad layout is refused with its cause', () => {
  const { stock, tableau } = good();
  const withColumn = (column: unknown) => ({ tableau: [column, ...tableau.slice(1)] });
  const withHome = (cards: string[]) => ({
    foundations: [cards, [], [], []],
    stock: [...stock, 'AC', '2C'].filter((card) => !cards.includes(card)),
  });

  const cases: [change: object, cause: string][] = [
    [{ variant: 'canfield' }, 'Unknown variant "canfield"'],
    [{ stock: undefined }, 'stock needs a list of cards, not undefined'],
    [{ waste: '5S' }, 'waste needs a list of cards, not "5S"'],
    [{ waste: ['10S'] }, '"10S" in waste is not a card such as "TH"'],
    [{ waste: ['5s'] }, '"5s" in waste is not a card'],
    [{ waste: [null] }, 'null in waste is not a card'],
    [{ waste: [] }, 'found 0 of 5S'],
    [{ waste: ['9S'] }, 'found 0 of 5S, 2 of 9S'],
    [{ waste: Array(1_000_000) }, 'waste holds more cards than the game has'],
    [{ foundations: [[]] }, 'foundations must be a list of 4 piles'],
    [{ tableau: tableau.slice(1) }, 'tableau must be a list of 7 piles'],
    [withColumn(['4D', '9S']), 'tableau-0 must be {down, up}, not a list'],
    [withColumn({ up: ['4D', '9S'] }), 'tableau-0 needs a list of cards'],
    [withColumn({ down: ['4D', '9S'], up: [] }), 'tableau-0 must end in a face-up card'],
    [withHome(['2C']), '2C is out of order in foundation-0'],
    [withHome(['AC', '3C']), '3C is out of order in foundation-0'],
    [withHome(['AC', '2D']), '2D is out of order in foundation-0'],
    [{ redealsUsed: 2 }, 'redealsUsed cannot be 2 in a game with 1 redeals'],
    [{ redealsUsed: -1 }, 'redealsUsed cannot be -1'],
  ];
  for (const [change, cause] of cases) {
    it(cause, () => expect(() => fromLayout({ ...good(), ...change })).to.throw(cause));
  }

  it('A layout must be an object', () => {
    for (const value of [null, undefined, 7, [], JSON.stringify(good())]) {
      expect(() => fromLayout(value as never)).to.throw('A layout must be an object');
    }
  });

  it('in a short message, however long the bad value', () => {
    const layout = { ...good(), waste: ['x'.repeat(100_000)] };
    expect(() => fromLayout(layout)).to.throw(/^.{1,120}$/);
  });
});
