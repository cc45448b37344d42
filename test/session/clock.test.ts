import { expect } from 'chai';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, THREE_KINGS } from '../support/visit.js';

function elapsedAfter(visit: Visit, waitMs: number) {
  visit.nowMs += waitMs;
  return visit.session.elapsedMs;
}

describe('the clock', () => {
  it('starts at the first move', () => {
    const visit = new Visit();
    expect(elapsedAfter(visit, 5000)).to.equal(0);
    expect(elapsedAfter(visit.turn(), 300)).to.equal(300);
  });

  it('keeps running when every move is taken back', () => {
    const visit = new Visit().turn();
    visit.undo();
    expect(elapsedAfter(visit, 300)).to.equal(300);
  });

  it('stops while the page is hidden, even if a script moves', () => {
    const visit = new Visit().turn();
    visit.nowMs += 300;
    visit.setAway(true);
    expect(elapsedAfter(visit.turn(), 5000)).to.equal(300);
    visit.setAway(false);
    expect(elapsedAfter(visit, 20)).to.equal(320);
  });

  it('stops at the win', () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).play('t0>f0');
    visit.nowMs += 300;
    expect(elapsedAfter(visit.win(), 5000)).to.equal(300);
  });

  it('stays stopped when the win is taken back and made again', () => {
    const visit = new Visit().arrange('klondike', THREE_KINGS).play('t0>f0').pass(300).win();
    visit.undo();
    visit.pass(5000).redo();
    expect(visit.record.elapsedMs).to.equal(300);
  });

  it('stops under a dialog, out of sight and in a pause, until all are over', () => {
    const visit = new Visit().turn();
    visit
      .send({ type: 'absence', changes: { inDialog: true, outOfSight: true } })
      .ask({ paused: true });
    visit.pass(100).send({ type: 'absence', changes: { inDialog: false } });
    visit.pass(100).ask({ paused: false });
    visit.pass(100).send({ type: 'absence', changes: { outOfSight: false } });
    expect(elapsedAfter(visit, 20)).to.equal(20);
  });

  it('reports the state once a second while it runs, and leaves no timer when it stops', () => {
    const visit = new Visit().turn();
    visit.states.length = 0;
    visit.pass(3500).setAway(true).pass(3000);
    expect(visit.states).to.eql(
      [1000, 2000, 3000].map((elapsedMs) => ({ ...visit.state, elapsedMs })),
    );
    expect(visit.timerCount).to.equal(0);
  });

  it('resumes from the moment the page was left', () => {
    const storage = new MemoryStorage();
    const first = new Visit({ storage }).turn();
    first.nowMs += 300;
    first.setAway(true);
    expect(elapsedAfter(new Visit({ storage }), 20)).to.equal(320);
  });

  it('starts from nothing in a new game', () => {
    const visit = new Visit().turn();
    visit.nowMs += 300;
    visit.newGame();
    expect(elapsedAfter(visit, 5000)).to.equal(0);
  });
});
