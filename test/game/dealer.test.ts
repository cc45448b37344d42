import { expect } from '@open-wc/testing';
import { deal, defineVariant, toLayout } from '../../src/engine.js';
import { requireVariant } from '../../src/games/catalog.js';
import { solve } from '../../src/solver.js';
import { MemoryStorage } from './memory-storage.js';
import { Table } from './table.js';

const { id: _id, ...klondikeRules } = requireVariant('klondike');

describe('the attributes', () => {
  it('start the deal that they name', () => {
    const table = new Table({ variant: 'Thumb & Pouch', seed: 'a' });
    expect(table.layout).to.eql(toLayout(deal('thumb-and-pouch', 'a')));
    table.ask({ seed: 'b' });
    expect(table.layout).to.eql(toLayout(deal('thumb-and-pouch', 'b')));
    table.ask({ variant: 'deuces' });
    expect(table.layout).to.eql(toLayout(deal('deuces', 'b')));
  });

  it('do nothing when set to the same game in another spelling', () => {
    const table = new Table({ seed: '5' }).turn();
    table.ask({ variant: 'KLONDIKE' });
    table.ask({ seed: 5 });
    table.ask({ daily: true });
    expect(table.names).to.eql(['deal', 'move']);
  });

  it('treat an empty seed as none', () => {
    const table = new Table().turn();
    table.ask({ seed: '' });
    table.ask({ seed: null });
    expect(table.names).to.eql(['deal', 'move']);
  });

  it('treat the number 0 as a seed like any other', () => {
    const table = new Table({ seed: 0 }).turn();
    table.ask({ seed: 1 });
    table.ask({ seed: 0 });
    expect([table.game.seed, table.game.moveCount]).to.eql(['0', 1]);
  });

  it('give a random deal once the seed is removed', () => {
    const table = new Table({ seed: 'a' }).turn();
    table.ask({ seed: undefined });
    expect(table.game.seed).to.match(/^random-/);
  });

  it('report a bad seed, and deal at random', () => {
    const table = new Table({ seed: 'x'.repeat(257) });
    expect(table.heard('game-error').map(({ code }) => code)).to.eql(['bad-seed']);
    expect(table.game.seed).to.match(/^random-/);
  });

  it('report an unknown variant, and start it once it is defined', () => {
    const table = new Table({ variant: 'latecomer' });
    expect(table.session.game).to.equal(undefined);
    expect(table.heard('game-error')[0].code).to.equal('unknown-variant');
    expect(table.heard('game-error')[0].message).to.contain('threes-company, thumb-and-pouch');

    defineVariant('latecomer', { ...klondikeRules, name: 'Latecomer' });
    table.ask({});
    expect(table.layout.variant).to.equal('latecomer');
  });

  it('return a player to the game last played, among those on offer', () => {
    const storage = new MemoryStorage();
    new Table({ storage, variant: 'deuces' }).turn();
    expect(new Table({ storage, games: ['deuces'] }).layout.variant).to.equal('deuces');
    expect(new Table({ storage, games: ['chinaman'] }).layout.variant).to.equal('klondike');
  });
});

describe('newGame', () => {
  it('deals the seed given, or else a fresh one', () => {
    const table = new Table({ seed: 'a' });
    table.dealer.newGame(0);
    expect(table.game.seed).to.equal('0');
    table.dealer.newGame();
    expect(table.game.seed).to.match(/^random-/);
  });

  it('throws on a bad seed, and leaves the game as it was', () => {
    const table = new Table().turn();
    expect(() => table.dealer.newGame({})).to.throw('A seed must be text or a number');
    expect(table.game.moveCount).to.equal(1);
  });
});

describe('winnable deals', () => {
  it('are ones that the solver wins', async () => {
    const table = new Table({ variant: 'threes-company', winnable: true });
    // A quarter of random deals are lost, so twelve would rarely pass by luck.
    for (let count = 0; count < 12; count++) {
      if (!table.session.game) await table.next('deal');
      const { verdict } = await solve(table.game.position, { timeLimitMs: 30_000 });
      expect(verdict, table.game.seed!).to.equal('winnable');
      table.dealer.newGame();
    }
  });

  it('give way, with an error, in a game that has none', async () => {
    const hopeless = { columns: [52], faceUp: 'all', runsMove: false } as const;
    defineVariant('hopeless', { ...klondikeRules, ...hopeless, name: 'Hopeless' });
    const table = new Table({ variant: 'hopeless', winnable: true });
    await table.next('deal');
    expect(table.heard('game-error').map(({ code }) => code)).to.eql(['no-winnable-deal']);
  });
});
