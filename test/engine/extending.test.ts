import { expect } from 'chai';
import { applyMove, deal, defineVariant, legalMoves, scoreOf, toLayout } from '../../src/engine.js';
import { arrange, layoutOf, move } from '../support/arrange.js';

const allows = (position: ReturnType<typeof deal>, text: string) =>
  legalMoves(position).some((legal) => JSON.stringify(legal) === JSON.stringify(move(text)));

describe('Yukon', () => {
  const position = arrange('yukon', {
    columns: ['2D | 6C 9S KH 3S', '7H', '7C', '', '3H'],
    home: '2C',
    rest: 'hidden',
  });

  it('deals five face-up cards over the face-down ones, and no stock', () => {
    const { tableau, stock } = toLayout(deal('yukon', 1));
    expect(tableau.map(({ down, up }) => `${down.length}${up.length}`).join(' ')).to.equal(
      '01 15 25 35 45 55 65',
    );
    expect(stock).to.eql([]);
  });

  it('moves any face-up card with all that lie on it, and takes cards back', () => {
    const tried = ['t0>t1:4', 't0>t2:4', 't0>t3:2', 't0>t3:3', 't0>t3:5', 'f0>t4'];
    expect(tried.filter((text) => allows(position, text))).to.eql(['t0>t1:4', 't0>t3:2', 'f0>t4']);
    expect(toLayout(applyMove(position, move('t0>t1:4'))).tableau[0].up).to.eql(['2D']);
  });
});

describe('Vegas', () => {
  it('is draw three with two redeals, and pays 5 a card for a pack that costs 52', () => {
    const { stock, tableau } = toLayout(deal('klondike-draw-three', 7));
    expect(toLayout(deal('klondike-vegas', 7))).to.deep.include({ stock, tableau });
    const layout = layoutOf('klondike-vegas', { columns: ['9D | 3C'], home: '2C', rest: 'waste' });
    const scoreAfter = (...moves: string[]) =>
      scoreOf({ ...layout, version: 1, seed: null, layout, moves: moves.map(move), elapsedMs: 0 });
    expect([scoreAfter(), scoreAfter('t0>f0'), scoreAfter('t0>f0', 'w>s:48')]).to.eql([
      -42, -37, -37,
    ]);
    const spent = arrange('klondike-vegas', { rest: 'waste', redealsUsed: 2 });
    expect(allows(spent, 'w>s:52')).to.equal(false);
  });
});

describe('a game that extends another', () => {
  it('keeps all that it does not change, such as numbered deals', () => {
    defineVariant('bakers', { extends: 'freecell', name: 'Baker’s Game', build: 'same-suit' });
    expect(toLayout(deal('bakers', 1)).tableau).to.eql(toLayout(deal('freecell', 1)).tableau);
    const position = arrange('bakers', { columns: ['QS', 'KS', 'KH'], rest: 'home' });
    expect([allows(position, 't0>t1'), allows(position, 't0>t2')]).to.eql([true, false]);
  });

  it('moves runs by its own cells, and not through columns that take only Kings', () => {
    const name = 'Tight';
    defineVariant('tight', { extends: 'FreeCell', name, cells: 1, emptyColumn: 'highest' });
    const columns = ['QH JS TH', 'KS', 'KH QS', 'JH', 'KD'];
    const position = arrange('tight', { columns, rest: 'home' });
    expect(toLayout(position).cells).to.eql([[]]);
    expect(() => applyMove(position, move('t0>t1:3'))).to.throw('room to move only 2 of the 3');
    expect([allows(position, 't2>t7:2'), allows(position, 't3>t7')]).to.eql([true, false]);
  });

  it('starts from Yukon, or from any game with a stock and a waste', () => {
    defineVariant('russian', { extends: 'yukon', name: 'Russian', build: 'same-suit' });
    const position = arrange('russian', { columns: ['6C 9S', '7H', '7C'], rest: 'hidden' });
    expect([allows(position, 't0>t1:2'), allows(position, 't0>t2:2')]).to.eql([false, true]);

    defineVariant('vegas-one', { extends: 'klondike-vegas', name: 'Vegas by ones', turn: 1 });
    expect(legalMoves(deal('vegas-one', 1))[0]).to.eql(move('s>w'));
    const record = { version: 1, variant: 'vegas-one', seed: '1', moves: [], elapsedMs: 0 };
    expect(scoreOf(record)).to.equal(-52);
  });

  it('is refused with the cause, and leaves its id free', () => {
    const faults: [object, RegExp][] = [
      [{ extends: 'spider' }, /extends must be one of .*yukon, freecell.*not "spider"/],
      [{ extends: 'bakers' }, /extends must be one of/],
      [{ extends: undefined }, /extends must be one of/],
      [{ extends: 'freecell', name: undefined }, /name must be text/],
      [{ extends: 'freecell', cells: 8 }, /cells must be a whole number from 1 to 7, not 8/],
      [{ extends: 'freecell', turn: 3 }, /"turn". The options are name, cells, build, emptyColumn/],
      [{ extends: 'yukon', cells: 2 }, /Unknown option "cells"/],
      [{ extends: 'klondike', cells: 2 }, /Unknown option "cells"/],
      [{ extends: 'klondike', columns: [60] }, /dealt 60 cards/],
    ];
    for (const [rules, cause] of faults) {
      expect(() => defineVariant('faulty', { name: 'Faulty', ...rules } as never)).to.throw(cause);
    }
    expect(() => deal('faulty', 1)).to.throw('Unknown variant');
  });
});
