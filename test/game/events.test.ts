import { expect } from '@open-wc/testing';
import { isWon, replay } from '../../src/engine.js';
import { move } from '../support/arrange.js';
import { MemoryStorage } from './memory-storage.js';
import { Table, THREE_KINGS } from './table.js';

function nearTheEnd(storage?: Storage) {
  const table = new Table({ storage }).arrange('klondike', THREE_KINGS);
  table.events.length = 0;
  return table;
}

describe('events', () => {
  it('describe the deal, each move and each undo', () => {
    const table = new Table({ seed: 12 }).turn();
    const cards = table.layout.waste;
    table.session.undo();
    table.session.redo();
    const game = { variant: 'klondike', seed: '12' };
    const turn = { ...game, ...move('s>w'), cards };
    expect(table.events).to.eql([
      { name: 'deal', detail: { ...game, resumed: false } },
      { name: 'move', detail: { ...turn, cause: 'player', moveCount: 1 } },
      { name: 'undo', detail: { ...turn, moveCount: 0 } },
      { name: 'move', detail: { ...turn, cause: 'redo', moveCount: 1 } },
    ]);
  });

  it('list the cards of a run bottom to top, with no seed for a layout', () => {
    const table = new Table().arrange('klondike', { columns: ['9C 8H 7S', '9S'] }).play('t0>t1:2');
    expect(table.heard('move')[0]).to.deep.include({ cards: ['8H', '7S'], seed: null });
  });

  it('arrive after the position has changed', () => {
    const table = new Table();
    const wasteSizes: number[] = [];
    table.listeners.add(() => wasteSizes.push(table.layout.waste.length));
    table.turn(2).session.undo();
    expect(wasteSizes).to.eql([1, 2, 1]);
  });

  it('are plain JSON', () => {
    const { events } = nearTheEnd().win();
    expect(JSON.parse(JSON.stringify(events))).to.eql(events);
  });
});

describe('the first events', () => {
  it('wait until the page has had a chance to listen', () => {
    const table = new Table({ held: true });
    expect(table.names).to.eql([]);
    table.outbox.release();
    expect(table.names).to.eql(['deal']);
  });

  it('leave out a deal that was replaced in the meantime', () => {
    const table = new Table({ held: true, variant: 'not-yet' });
    table.ask({ variant: 'deuces' });
    table.ask({ seed: 'last' });
    table.outbox.release();
    expect(table.events).to.eql([
      { name: 'deal', detail: { variant: 'deuces', seed: 'last', resumed: false } },
    ]);
  });

  it('come before a move that is made at once', () => {
    expect(new Table({ held: true }).turn().names).to.eql(['deal', 'move']);
  });
});

describe('the win event', () => {
  it('follows the last move, with the tallies and a record that replays to a win', () => {
    const table = nearTheEnd().play('t0>f0');
    table.nowMs += 1234;
    table.session.undo();
    const [win] = table.win().heard('win');
    expect(table.names.slice(-2)).to.eql(['move', 'win']);
    expect(win).to.include({ moveCount: 3, elapsedMs: 1234, undoCount: 1, assisted: false });
    expect(isWon(replay(win.record))).to.equal(true);
  });

  it('does not come again after undo and redo', () => {
    const table = nearTheEnd().win();
    table.session.undo();
    table.session.redo();
    table.session.undo();
    expect(table.win().heard('win')).to.have.length(1);
  });

  it('does not come again on resuming, even from before the last move', () => {
    const storage = new MemoryStorage();
    nearTheEnd(storage).win().session.undo();
    expect(new Table({ storage }).win().names).to.eql(['deal', 'move']);
  });

  it('does not come for a record that is already won', () => {
    const table = new Table();
    table.dealer.load(nearTheEnd().win().game.toRecord());
    expect(table.names).to.eql(['deal', 'deal']);
  });

  it('comes again for the next game', () => {
    const table = nearTheEnd().win();
    table.dealer.restart();
    expect(table.win().heard('win')).to.have.length(2);
  });
});

describe('a listener that calls back into the game', () => {
  it('is never called from inside another listener', () => {
    const table = new Table();
    const log: string[] = [];
    table.listeners.add((name) => {
      log.push(`${name} begins`);
      if (name === 'move') table.session.undo();
      log.push(`${name} ends`);
    });
    table.turn();
    expect(log).to.eql(['move begins', 'move ends', 'undo begins', 'undo ends']);
  });

  it('may play a whole game, one move from each event', () => {
    const table = nearTheEnd();
    const rest = ['t1>f1', 't2>f2'];
    table.listeners.add(() => rest.length && table.play(rest.shift()!));
    table.play('t0>f0');
    expect(table.heard('move').map(({ moveCount }) => moveCount)).to.eql([1, 2, 3]);
    expect(table.names.at(-1)).to.equal('win');
  });

  it('may deal again on the last move, and the win still belongs to the old game', () => {
    const table = nearTheEnd().play('t0>f0', 't1>f1');
    table.listeners.add((name) => name === 'move' && table.dealer.newGame('next'));
    table.play('t2>f2');
    expect(table.events.slice(-3).map(({ name, detail }) => [name, detail.seed])).to.eql([
      ['move', null],
      ['win', null],
      ['deal', 'next'],
    ]);
    expect(table.tally).to.include({ played: 1, won: 1 });
  });

  it('does not block later events by throwing', () => {
    const table = new Table();
    table.listeners.add(() => {
      table.listeners.clear();
      throw new Error('host bug');
    });
    expect(() => table.turn()).to.throw('host bug');
    expect(table.turn().names).to.eql(['deal', 'move', 'move']);
  });
});
