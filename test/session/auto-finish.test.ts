import { expect } from 'chai';
import { applyMove, fromLayout, isWon, toLayout } from '../../src/engine.js';
import { finishingMoves } from '../../src/session/play/auto-finish.js';
import { arrange, type Sketch } from '../support/arrange.js';
import { loadDeals } from '../support/deals.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, THREE_KINGS } from '../support/visit.js';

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

describe('auto-finish in the other families', () => {
  it('plays FreeCell’s cells home too', () => {
    expect(isOffered('freecell', { columns: ['KS JS'], cells: 'QS' })).to.equal(true);
    expect(isOffered('freecell', { columns: ['JS KS'], cells: 'QS' })).to.equal(false);
  });

  it('joins Spider’s runs, using an empty column to get at one', () => {
    const columns = ['6S 5S 4S 3S 2S AS KS QS JS', 'TS 9S 8S 7S'];
    const position = arrange('spider', { columns, rest: 'home' });
    expect(isWon(finishingMoves(position)!.reduce(applyMove, position))).to.equal(true);
  });
});

describe('playing a line', () => {
  const finishing = (storage?: MemoryStorage) =>
    new Visit({ storage }).arrange('klondike', THREE_KINGS).send({ type: 'finish' });

  it('as an auto-finish, wins and is taken back by one undo, even after a reload', () => {
    const storage = new MemoryStorage();
    const visit = finishing(storage).pass(1000);
    expect(visit.heard('move').map(({ cause }) => cause)).to.eql(Array(3).fill('auto-finish'));
    expect(visit.heard('win')[0].assisted).to.equal(false);
    expect(visit.snapshot.playback).to.equal(undefined);

    const later = new Visit({ storage });
    later.undo();
    expect(later.game.moveCount).to.equal(0);
    later.redo();
    expect(later.game.moveCount).to.equal(3);
  });

  it('as "Show me", marks the win and is taken back a move at a time', async () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS);
    await visit.hint();
    visit.send({ type: 'show-me' }).pass(5000).undo();
    expect([visit.heard('win')[0].assisted, visit.game.moveCount]).to.eql([true, 2]);
  });

  const interruptions: Record<string, (visit: Visit) => unknown> = {
    'a request to stop': (visit) => visit.send({ type: 'stop' }),
    'the player’s own move': (visit) => visit.play('t2>f2'),
    'an undo': (visit) => visit.undo(),
    'a restart': (visit) => visit.restart(),
    'a pause': (visit) => visit.send({ type: 'pause', paused: true }),
    'a dialog': (visit) => visit.send({ type: 'absence', changes: { inDialog: true } }),
    'leaving the page': (visit) => visit.setAway(true),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`stops at ${name}`, () => {
      const visit = finishing();
      interrupt(visit);
      const { names } = visit;
      expect([visit.pass(1000).snapshot.playback, visit.names]).to.eql([undefined, names]);
    });
  }
});
