import { aTimeout, expect } from '@open-wc/testing';
import { applyMove, fromLayout, isWon, toLayout } from '../../src/engine.js';
import { finishingMoves } from '../../src/game/auto-finish.js';
import { Lookout } from '../../src/game/lookout.js';
import { Playback } from '../../src/game/playback.js';
import { arrange, type Sketch } from '../support/arrange.js';
import { loadDeals } from '../support/deals.js';
import { MemoryStorage } from './memory-storage.js';
import { Table, THREE_KINGS } from './table.js';

const isOffered = (variant: string, sketch: Sketch) =>
  !!finishingMoves(arrange(variant, { ...sketch, rest: 'home' }));

describe('auto-finish', () => {
  it('is not offered while a needed card is buried in the waste for good', () => {
    expect(isOffered('thumb-and-pouch', { columns: ['KS'], waste: 'JS QS' })).to.equal(false);
    expect(isOffered('thumb-and-pouch', { columns: ['KS'], waste: 'QS JS' })).to.equal(true);
  });

  it('is offered when a redeal brings that card up', () => {
    const sketch = { columns: ['KS'], waste: 'JS QS' };
    expect(isOffered('klondike', sketch)).to.equal(true);
  });

  it('is not offered when turning three skips it, or the redeal is spent', () => {
    expect(isOffered('chinaman', { waste: 'JS QS KS' })).to.equal(false);
    expect(isOffered('chinaman', { stock: 'JS QS KS', redealsUsed: 1 })).to.equal(true);
    expect(isOffered('chinaman', { stock: 'KS QS JS', redealsUsed: 1 })).to.equal(false);
  });

  it('gives a legal line through a redeal, and leaves the position as it was', () => {
    const position = arrange('klondike', { columns: ['KS'], waste: 'TS JS QS', rest: 'home' });
    const before = toLayout(position);
    const line = finishingMoves(position)!;
    expect(line.filter(({ to }) => to === 'stock').length).to.equal(1);
    expect([isWon(line.reduce(applyMove, position)), toLayout(position)]).to.eql([true, before]);
  });

  it('goes round the stock for as long as each pass plays a card', () => {
    const position = arrange('klondike', { stock: '8S TS QS 9S JS KS', rest: 'home' });
    const line = finishingMoves(position)!;
    expect(line.filter(({ to }) => to === 'stock').length).to.equal(2);
    expect(isWon(line.reduce(applyMove, position))).to.equal(true);
  });

  it('is not offered when a column is out of order, however many redeals there are', () => {
    expect(isOffered('klondike', { columns: ['JS QS'], waste: 'KS' })).to.equal(false);
  });

  it('is not offered while a card lies face down, or once the game is won', () => {
    expect(isOffered('klondike', { columns: ['KS | QS'] })).to.equal(false);
    expect(isOffered('klondike', {})).to.equal(false);
  });

  for (const name of ['threes-company', 'thumb-and-pouch']) {
    it(`wins from wherever it is offered in real games of ${name}`, async () => {
      const deals = (await loadDeals(name)).filter(({ moves }) => moves.length).slice(0, 4);
      let offers = 0;
      for (const { layout, moves } of deals) {
        let position = fromLayout(layout);
        for (const move of moves) {
          const finish = finishingMoves(position);
          if (finish) expect(isWon(finish.reduce(applyMove, position))).to.equal(true);
          offers += Number(!!finish);
          position = applyMove(position, move);
        }
      }
      expect(offers).to.be.above(deals.length);
    });
  }
});

describe('playing a line', () => {
  function start(cause: 'auto-finish' | 'show-me', storage?: Storage) {
    const table = new Table({ storage });
    const lookout = new Lookout(table.session, () => {});
    const playback = new Playback(table.session, () => {});
    table.arrange('klondike', THREE_KINGS);
    playback.start(lookout.finishingMoves!, cause);
    return { table, playback };
  }

  it('as an auto-finish, wins and is taken back by one undo, even after a reload', async () => {
    const storage = new MemoryStorage();
    const { table, playback } = start('auto-finish', storage);
    await table.next('win');
    expect(table.heard('move').map(({ cause }) => cause)).to.eql(Array(3).fill('auto-finish'));
    expect(table.heard('win')[0].assisted).to.equal(false);
    expect(playback.cause).to.equal(undefined);

    const { session, game } = new Table({ storage });
    session.undo();
    expect(game.moveCount).to.equal(0);
    session.redo();
    expect(game.moveCount).to.equal(3);
  });

  it('as "Show me", marks the win and is taken back a move at a time', async () => {
    const { table } = start('show-me');
    await table.next('win');
    table.session.undo();
    expect([table.heard('win')[0].assisted, table.game.moveCount]).to.eql([true, 2]);
  });

  const interruptions: Record<string, (playing: ReturnType<typeof start>) => unknown> = {
    'a request to stop': ({ playback }) => playback.stop(),
    'the player’s own move': ({ table }) => table.play('t2>f2'),
    'an undo': ({ table }) => table.session.undo(),
    'a restart': ({ table }) => table.dealer.restart(),
    'leaving the page': ({ table }) => table.session.setActive(false),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`stops at ${name}`, async () => {
      const playing = start('auto-finish');
      interrupt(playing);
      const { names } = playing.table;
      // Timers fire in order, so a move still pending would come before this one.
      await aTimeout(150);
      expect([playing.playback.cause, playing.table.names]).to.eql([undefined, names]);
    });
  }
});
