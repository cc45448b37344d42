import { expect } from 'chai';
import { rulesFor } from '../../support/rules.js';
import { defineVariant, type Rules } from '../../../src/engine.js';
import { StockAndWasteBoard } from '../../../src/solvers/stock-and-waste/board.js';
import { searchStockAndWaste } from '../../../src/solvers/stock-and-waste/index.js';
import { listPlays } from '../../../src/solvers/stock-and-waste/plays.js';
import { RelaxedGame } from '../../../src/solvers/stock-and-waste/relaxed.js';
import { arrange, type Sketch } from '../../support/arrange.js';
import { finish, wins } from '../run.js';

/** Positions that can be won, each of which a tempting shortcut would call lost. */
const TRAPS: Record<string, [Partial<Rules>, Sketch]> = {
  'holds a card back while another suit lags three ranks behind it': [
    { baseRank: '2', emptyColumn: 'any', turn: 3, redeals: 2 },
    { stock: 'AH', waste: 'KS KH', columns: ['JS QS', 'AS | TS AD'] },
  ],
  'leaves a foundation for the twin of a card': [
    { decks: 2, baseRank: 'T', runsMove: false },
    { stock: '9S 8C 9C 9C 8D 8S', waste: '9H 9D 9S', columns: ['9H 8D 9D'] },
  ],
  'takes a card back from a foundation': [
    { baseRank: 'J', build: 'other-suit', turn: 3, redeals: 0 },
    { stock: '6S 9S 9D', waste: '7S TS', columns: ['TC | TD', '8S'] },
  ],
  'leaves a safe card in the waste to keep the turns of three in step': [
    { baseRank: '7', build: 'any-suit', turn: 3, redeals: 2 },
    { stock: '5D 6S 4S 5C', waste: '4D', columns: ['5S 6D 6C'] },
  ],
  'does not turn the stock just to reach a safe card': [
    {
      decks: 2,
      baseRank: '5',
      build: 'other-suit',
      runsMove: false,
      emptyColumn: 'any',
      redeals: 0,
    },
    { stock: '4C 4D 2S 4S 4H 3S', waste: '3S', columns: ['4S'] },
  ],
};

describe('the general search’s pruning', () => {
  Object.entries(TRAPS).forEach(([behaviour, [changes, sketch]], index) => {
    it(behaviour, () => {
      const id = `trap-${index}`;
      const columns = sketch.columns!.map(() => 1);
      defineVariant(id, { ...rulesFor('klondike'), name: id, columns, ...changes });
      const position = arrange(id, { ...sketch, rest: 'home' });
      expect(wins(position, finish(searchStockAndWaste(position)).moves)).to.equal(true);
    });
  });

  it('tries nothing else when a card can safely go home', () => {
    const playCount = (home: string) =>
      listPlays(new StockAndWasteBoard(arrange('thumb-and-pouch', { home, columns: ['4C', '5D'] })))
        .length;
    expect(playCount('3C 2D 2H 2S')).to.equal(1);
    expect(playCount('3C 2D 2H AS')).to.be.above(1);
  });
});

describe('RelaxedGame', () => {
  const isLost = (column: string) =>
    finish(
      new RelaxedGame().isLost(new StockAndWasteBoard(arrange('klondike', { columns: [column] }))),
    );

  it('refutes a card that lies on its own suit and on both of its seats', () => {
    expect(isLost('8H 8D 6S | 7S')).to.equal(true);
    expect(isLost('8D 6S | 7S')).to.equal(false);
  });

  it('leaves the board as it was', () => {
    const board = new StockAndWasteBoard(
      arrange('klondike', { columns: ['8H 8D 6S | 7S', 'KC QD'] }),
    );
    const before = [...board.bytes];
    finish(new RelaxedGame().isLost(board));
    expect([...board.bytes]).to.deep.equal(before);
  });
});
