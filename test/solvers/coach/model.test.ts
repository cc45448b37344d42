import { expect } from 'chai';
import { requireRuleset } from '../../../src/games/catalog.js';
import { stockAndWaste } from '../../../src/games/stock-and-waste/ruleset.js';
import { rowFor } from '../../../src/solvers/coach/model.js';
import { rulesFor } from '../../support/rules.js';

describe('the coach’s numbers for a game', () => {
  const rows = { klondike: 1, freecell: 2, spider: 3, 'spider-one-suit': 4 };

  it('are a built-in game’s own', () => {
    expect(rowFor(rows, requireRuleset('spider-one-suit'))).to.equal(4);
  });

  it('are those of a similar game until it has its own', () => {
    expect(rowFor(rows, requireRuleset('spider-two-suits'))).to.equal(3);
  });

  it('follow the rules of a host’s game, not its id', () => {
    expect(rowFor(rows, stockAndWaste('freecell', 'host', rulesFor('klondike')))).to.equal(1);
  });

  it('are missing for a game that is like no other', () => {
    expect(rowFor(rows, { ...requireRuleset('klondike') })).to.equal(undefined);
  });
});
