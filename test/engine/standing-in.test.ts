import { expect } from 'chai';
import type * as Catalog from '../../src/games/catalog.js';
import { listedSeeds } from '../../src/games/seed-lists.js';
import { rulesFor } from '../support/rules.js';

describe('a host’s game with the id of a built-in one', () => {
  const rules = { ...rulesFor('deuces'), name: 'Chinaman' };
  let catalog: typeof Catalog;

  before(async () => {
    // A catalog of its own, since a game cannot be undefined and other tests need our Klondike.
    catalog = await import(new URL('../../src/games/catalog.ts?standing-in', import.meta.url).href);
    catalog.defineVariant('klondike', rules);
  });

  it('stands in for ours, and has no list of solved seeds', () => {
    const game = catalog.requireRuleset('Klondike');
    expect(game.group).to.equal('host');
    expect(catalog.allGames().filter(({ id }) => id === 'klondike')).to.eql([game]);
    expect(listedSeeds(game)).to.deep.equal([]);
  });

  it('does not displace a game whose name it shares', () => {
    expect(catalog.requireRuleset('chinaman').id).to.equal('chinaman');
    expect(catalog.allGames().map(({ id }) => id)).to.include('chinaman');
  });

  it('cannot be defined twice', () => {
    expect(() => catalog.defineVariant('klondike', rules)).to.throw('already taken');
  });
});
