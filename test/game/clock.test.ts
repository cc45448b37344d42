import { expect } from '@open-wc/testing';
import { MemoryStorage } from './memory-storage.js';
import { Table, THREE_KINGS } from './table.js';

function elapsedAfter(table: Table, waitMs: number) {
  table.nowMs += waitMs;
  return table.game.clock.elapsedMs;
}

describe('the clock', () => {
  it('starts at the first move', () => {
    const table = new Table();
    expect(elapsedAfter(table, 5000)).to.equal(0);
    expect(elapsedAfter(table.turn(), 300)).to.equal(300);
  });

  it('keeps running when every move is taken back', () => {
    const table = new Table().turn();
    table.session.undo();
    expect(elapsedAfter(table, 300)).to.equal(300);
  });

  it('stops while the page is hidden, even if a script moves', () => {
    const table = new Table().turn();
    table.nowMs += 300;
    table.session.setActive(false);
    expect(elapsedAfter(table.turn(), 5000)).to.equal(300);
    table.session.setActive(true);
    expect(elapsedAfter(table, 20)).to.equal(320);
  });

  it('stops at the win', () => {
    const table = new Table().arrange('klondike', THREE_KINGS).play('t0>f0');
    table.nowMs += 300;
    expect(elapsedAfter(table.win(), 5000)).to.equal(300);
  });

  it('resumes from the moment the page was left', () => {
    const storage = new MemoryStorage();
    const first = new Table({ storage }).turn();
    first.nowMs += 300;
    first.session.setActive(false);
    expect(elapsedAfter(new Table({ storage }), 20)).to.equal(320);
  });

  it('starts from nothing in a new game', () => {
    const table = new Table().turn();
    table.nowMs += 300;
    table.dealer.newGame();
    expect(elapsedAfter(table, 5000)).to.equal(0);
  });
});
