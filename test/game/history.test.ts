import { expect } from '@open-wc/testing';
import { deal, replay, toLayout } from '../../src/engine.js';
import { layoutOf, move } from '../support/arrange.js';
import { GAMES, playAtRandom } from '../support/random-play.js';
import { Table, THREE_KINGS } from './table.js';

describe('history', () => {
  for (const variant of GAMES) {
    it(`undoes and redoes every move of ${variant}`, () => {
      const { positions, moves } = playAtRandom(deal(variant, 'history'), 60, 1);
      const table = new Table({ variant, seed: 'history' });
      for (const next of moves) table.session.move(next, 'player');

      const back = [table.layout];
      while (table.session.undo()) back.push(table.layout);
      const forth = [table.layout];
      while (table.session.redo()) forth.push(table.layout);

      expect(forth).to.eql(positions.map(toLayout));
      expect(back.reverse()).to.eql(forth);
    });
  }

  it('does nothing, and says so, when there is nothing to do', () => {
    const { session, names } = new Table();
    expect([session.undo(), session.redo()]).to.eql([false, false]);
    expect(session.move(move('w>t0'), 'script')).to.equal(false);
    expect(session.move(null as never, 'script')).to.equal(false);
    expect(names).to.eql(['deal']);
  });

  it('forgets undone moves once another is made', () => {
    const { session } = new Table().arrange('klondike', THREE_KINGS).play('t0>f0');
    session.undo();
    session.move(move('t1>f1'), 'player');
    expect(session.redo()).to.equal(false);
  });

  it('goes back to a given move as one undo', () => {
    const { session, game } = new Table().turn(5);
    session.undo(2);
    expect([game.moveCount, game.undoCount]).to.eql([2, 1]);
  });

  it('keeps its own copy of each move', () => {
    const { session, game } = new Table();
    const given = { ...move('s>w'), note: 'extra' };
    session.move(given, 'script');
    given.count = 9;
    game.toRecord().moves[0].count = 9;
    expect(game.toRecord().moves).to.eql([move('s>w')]);
  });

  it('refuses a move that would make the record too long to load', () => {
    const pass = [...Array(24).fill(move('s>w')), move('w>s:24')];
    const table = new Table({ seed: '1' });
    table.dealer.load({ ...table.game.toRecord(), moves: Array(800).fill(pass).flat() });
    expect(table.session.move(move('s>w'), 'player')).to.equal(false);
    expect(table.session.undo()).to.equal(true);
  });
});

describe('a record', () => {
  it('carries a game, with its redo history, to another table', () => {
    const first = new Table().turn(3);
    first.nowMs += 700;
    first.session.undo();
    const record = JSON.parse(JSON.stringify(first.game.toRecord()));
    expect(toLayout(replay(record))).to.eql(first.layout);

    const second = new Table({ variant: 'deuces' });
    second.dealer.load(record);
    expect(second.game.toRecord()).to.eql(record);
    expect(second.session.redo()).to.equal(true);
  });

  it('when bad, is refused and leaves the game as it was', () => {
    const table = new Table().turn(2);
    const record = table.game.toRecord();
    const layout = { ...table.layout, waste: [] };
    for (const bad of [null, 'text', {}, layout, { ...record, moves: [move('f0>t0')] }]) {
      expect(() => table.dealer.load(bad as never)).to.throw(Error);
    }
    expect(table.game.toRecord()).to.eql(record);
    expect(table.names).to.eql(['deal', 'move', 'move']);
  });
});

describe('restart', () => {
  it('deals the same seed again, with no history', () => {
    const table = new Table();
    const { layout } = table;
    table.turn(2).dealer.restart();
    expect(table.layout).to.eql(layout);
    expect(table.session.redo()).to.equal(false);
  });

  it('returns to the layout that a game was loaded from', () => {
    const table = new Table().arrange('klondike', THREE_KINGS).play('t0>f0');
    table.dealer.restart();
    expect(table.layout).to.eql(layoutOf('klondike', THREE_KINGS));
  });
});
