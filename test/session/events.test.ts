import { expect } from 'chai';
import { isWon, replay } from '../../src/engine.js';
import { move } from '../support/arrange.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, THREE_KINGS } from '../support/visit.js';
import { DEAD_END } from './positions.js';

function nearTheEnd(storage?: MemoryStorage) {
  const visit = new Visit({ storage }).arrange('klondike', THREE_KINGS);
  visit.events.length = 0;
  return visit;
}

describe('events', () => {
  it('describe the deal, each move and each undo', () => {
    const visit = new Visit({ seed: '12' }).turn();
    const cards = visit.layout.waste;
    visit.undo();
    visit.redo();
    const game = { variant: 'klondike', seed: '12' };
    const turn = { ...game, ...move('s>w'), cards };
    expect(visit.events).to.eql([
      { name: 'deal', detail: { ...game, resumed: false, day: null } },
      { name: 'move', detail: { ...turn, cause: 'player', moveCount: 1 } },
      { name: 'undo', detail: { ...turn, moveCount: 0 } },
      { name: 'move', detail: { ...turn, cause: 'redo', moveCount: 1 } },
    ]);
  });

  it('list the cards of a run bottom to top, with no seed for a layout', () => {
    const visit = new Visit().arrange('klondike', { columns: ['9C 8H 7S', '9S'] }).play('t0>t1:2');
    expect(visit.heard('move')[0]).to.deep.include({ cards: ['8H', '7S'], seed: null });
  });

  it('arrive after the position has changed', () => {
    const visit = new Visit();
    const wasteSizes: number[] = [];
    visit.listeners.add(() => wasteSizes.push(visit.layout.waste.length));
    visit.turn(2).undo();
    expect(wasteSizes).to.eql([1, 2, 1]);
  });

  it('are plain JSON', () => {
    const { events } = nearTheEnd().win();
    expect(JSON.parse(JSON.stringify(events))).to.eql(events);
  });
});

describe('the first events', () => {
  it('wait until the page has had a chance to listen', () => {
    const visit = new Visit({ held: true });
    expect(visit.names).to.eql([]);
    visit.eventQueue.release();
    expect(visit.names).to.eql(['deal']);
  });

  it('leave out a deal that was replaced in the meantime', () => {
    const visit = new Visit({ held: true, variant: 'not-yet' });
    visit.ask({ variant: 'deuces' });
    visit.ask({ seed: 'last' });
    visit.eventQueue.release();
    expect(visit.events).to.eql([
      { name: 'deal', detail: { variant: 'deuces', seed: 'last', resumed: false, day: null } },
    ]);
  });

  it('keep their order', async () => {
    const visit = new Visit({ held: true }).arrange('thumb-and-pouch', DEAD_END);
    await visit.until(() => visit.snapshot.stuck);
    visit.eventQueue.release();
    expect(visit.names).to.eql(['deal', 'stuck']);
  });

  it('come before a move that is made at once', () => {
    expect(new Visit({ held: true }).turn().names).to.eql(['deal', 'move']);
  });
});

describe('the win event', () => {
  it('follows the last move, with the tallies and a record that replays to a win', () => {
    const visit = nearTheEnd().play('t0>f0');
    visit.nowMs += 1234;
    visit.undo();
    const [win] = visit.win().heard('win');
    expect(visit.names.slice(-2)).to.eql(['move', 'win']);
    expect(win).to.include({ moveCount: 3, elapsedMs: 1234, undoCount: 1, assisted: false });
    expect(isWon(replay(win.record))).to.equal(true);
  });

  it('does not come again after undo and redo', () => {
    const visit = nearTheEnd().win();
    visit.undo();
    visit.redo();
    visit.undo();
    expect(visit.win().heard('win')).to.have.length(1);
  });

  it('does not come again on resuming, even from before the last move', () => {
    const storage = new MemoryStorage();
    nearTheEnd(storage).win().undo();
    expect(new Visit({ storage }).win().names).to.eql(['deal', 'move']);
  });

  it('does not come for a record that is already won', () => {
    const visit = new Visit();
    visit.load(nearTheEnd().win().record);
    expect(visit.names).to.eql(['deal', 'deal']);
  });

  it('comes again for the next game', () => {
    const visit = nearTheEnd().win();
    visit.restart();
    expect(visit.win().heard('win')).to.have.length(2);
  });
});

describe('a listener that calls back into the game', () => {
  it('is never called from inside another listener', () => {
    const visit = new Visit();
    const log: string[] = [];
    visit.listeners.add((name) => {
      log.push(`${name} begins`);
      if (name === 'move') visit.undo();
      log.push(`${name} ends`);
    });
    visit.turn();
    expect(log).to.eql(['move begins', 'move ends', 'undo begins', 'undo ends']);
  });

  it('may play a whole game, one move from each event', () => {
    const visit = nearTheEnd();
    const rest = ['t1>f1', 't2>f2'];
    visit.listeners.add(() => rest.length && visit.play(rest.shift()!));
    visit.play('t0>f0');
    expect(visit.heard('move').map(({ moveCount }) => moveCount)).to.eql([1, 2, 3]);
    expect(visit.names.at(-1)).to.equal('win');
  });

  it('may deal again on the last move, and the win still belongs to the old game', () => {
    const visit = nearTheEnd().play('t0>f0', 't1>f1');
    visit.listeners.add((name) => name === 'move' && visit.newGame('next'));
    visit.play('t2>f2');
    expect(visit.events.slice(-3).map(({ name, detail }) => [name, detail.seed])).to.eql([
      ['move', null],
      ['win', null],
      ['deal', 'next'],
    ]);
    expect(visit.tally).to.include({ played: 1, won: 1 });
  });

  it('does not block later events by throwing', () => {
    const visit = new Visit();
    visit.listeners.add(() => {
      visit.listeners.clear();
      throw new Error('host bug');
    });
    expect(() => visit.turn()).to.throw('host bug');
    expect(visit.turn().names).to.eql(['deal', 'move', 'move']);
  });
});
