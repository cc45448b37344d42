import { expect } from '@open-wc/testing';
import { deal, replay, toLayout } from '../../src/engine.js';
import { layoutOf, move } from '../support/arrange.js';
import { watch } from './support/events.js';
import { add, mount, mountAt, ready, settle } from './support/page.js';
import { dialogTitle, part, press, textOf } from './support/parts.js';
import { MID_GAME, play } from './support/positions.js';
import { expectShown } from './support/table.js';

describe('move, undo and redo', () => {
  it('change the position at once, and say whether anything happened', async () => {
    const game = await mountAt(MID_GAME);
    const before = game.layout;
    expect([game.undo(), game.redo(), game.move(move('t0>t1'))]).to.eql([false, false, true]);
    const after = game.layout;
    expect(after.tableau[1].up).to.eql(['8H', '7S']);
    expect([game.undo(), game.layout]).to.eql([true, before]);
    expect([game.redo(), game.layout, game.redo()]).to.eql([true, after, false]);
    await expectShown(game, after);
    expect(textOf(part(game, 'move-count'))).to.equal('1 move');
  });

  it('refuse an illegal or malformed move without a trace', async () => {
    const game = await mountAt(MID_GAME);
    const heard = watch(game);
    const legal = move('t0>t1');
    const bad = [
      ...[move('t0>t5'), move('t0>t1:2'), move('t0>t99'), move('t0>t0'), move('w>s')],
      ...[0, -1, 1.5, NaN, '1', undefined].map((count) => ({ ...legal, count })),
      ...[null, undefined, 'stock', {}, { ...legal, from: '__proto__' }],
    ];
    expect(bad.filter((input) => game.move(input as never))).to.eql([]);
    expect(heard.names()).to.eql([]);
    await expectShown(game, layoutOf('thumb-and-pouch', MID_GAME));
  });

  it('drop what could be redone once a new move is made', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 't0>t1');
    game.undo();
    play(game, 's>w');
    expect(game.redo()).to.equal(false);
  });

  it('work before the element is on a page', async () => {
    const game = document.createElement('solitaire-game');
    game.seed = 'early';
    play(game, 's>w');
    const { layout } = game;
    add().append(game);
    await expectShown(await ready(game), layout);
  });
});

describe('layout', () => {
  it('is a snapshot that cannot reach the game', async () => {
    const game = await mountAt(MID_GAME);
    const snapshot = game.layout;
    snapshot.tableau[0].up.pop();
    snapshot.stock.length = 0;
    expect(game.layout).to.eql(layoutOf('thumb-and-pouch', MID_GAME));
    expect(() => Object.assign(game, { layout: snapshot })).to.throw(TypeError);
  });
});

describe('newGame and restart', () => {
  it('deal the seed given, or a random deal even where the tag has a seed', async () => {
    const game = await mount('seed="fixed"');
    game.newGame(12);
    await expectShown(game, toLayout(deal('threes-company', '12')));
    game.newGame();
    await settle(game);
    expect(game.save().seed).not.to.be.oneOf(['12', 'fixed']);
  });

  it('refuse a bad seed and keep the game', async () => {
    const game = await mount('seed="kept"');
    expect(() => game.newGame('x'.repeat(1_000_000))).to.throw('at most 256');
    expect(() => game.newGame({} as never)).to.throw('text or a number');
    expect(game.save().seed).to.equal('kept');
  });

  it('start a loaded layout again with no history', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 't0>t1', 's>w');
    game.restart();
    await expectShown(game, layoutOf('thumb-and-pouch', MID_GAME));
    expect([game.undo(), game.redo()]).to.eql([false, false]);
  });
});

describe('showDialog', () => {
  it('opens each dialog for a host with no toolbar, and refuses any other name', async () => {
    const game = await mountAt(MID_GAME, 'no-toolbar');
    const titles = [];
    for (const name of ['rules', 'menu', 'waste'] as const) {
      game.showDialog(name);
      await settle(game);
      titles.push(dialogTitle(game));
    }
    expect(titles).to.eql(['Thumb and Pouch', 'Menu', 'Waste, 2 cards']);
    expect(() => game.showDialog('win' as never)).to.throw('win');
    await press(game, 'Close');
    expect(dialogTitle(game)).to.equal('');
  });
});

describe('save and load', () => {
  it('carry a game, as JSON, to an element that was playing another', async () => {
    const source = await mount('variant="klondike" seed="carried"');
    play(source, 's>w', 's>w', 's>w');
    source.undo();
    const record = JSON.parse(JSON.stringify(source.save()));
    expect(toLayout(replay(record))).to.eql(source.layout);

    const game = await mount('seed="other"');
    game.load(record);
    await expectShown(game, source.layout);
    expect([game.variant, game.getAttribute('variant')]).to.eql(['klondike', 'klondike']);
    expect([game.redo(), game.undo(), game.undo(), game.undo()]).not.to.include(false);
    expect(game.layout).to.eql(toLayout(deal('klondike', 'carried')));
  });

  const layout = layoutOf('thumb-and-pouch', MID_GAME);
  const record = { version: 1, variant: 'klondike', seed: 'a', moves: [], elapsedMs: 0 };
  const refusals: [string, unknown, string | RegExp][] = [
    ['nothing', null, 'record or a layout'],
    ['text', '{}', 'record or a layout'],
    ['a doubled card', { ...layout, waste: ['3S', '7S'] }, /2 of 7S/],
    ['a missing card', { ...layout, waste: ['3S'] }, /0 of JD/],
    ['something that is no card', { ...layout, waste: ['3S', '1X'] }, /1X.*waste/],
    ['an unknown game', { ...layout, variant: 'canfield' }, /canfield.*klondike/],
    ['an illegal move', { ...record, moves: [move('s>w'), move('f0>t0')] }, 'Move 2'],
    ['a newer format', { ...record, version: 2 }, 'newer'],
    ['too many moves', { ...record, moves: Array(20_001).fill(move('s>w')) }, 'at most 20000'],
  ];
  for (const [what, input, cause] of refusals) {
    it(`refuse ${what}, naming the cause and keeping the game`, async () => {
      const game = await mount('seed="kept"');
      play(game, 's>w');
      const [before, heard] = [game.layout, watch(game)];
      expect(() => game.load(input as never)).to.throw(cause);
      await expectShown(game, before);
      expect([heard.names(), game.variant, game.undo()]).to.eql([[], 'threes-company', true]);
    });
  }
});

describe('showDialog', () => {
  it('opens a dialog for a host that has no toolbar, and refuses any other name', async () => {
    const game = await mount('no-toolbar');
    game.showDialog('menu');
    await settle(game);
    expect(dialogTitle(game)).to.equal('Menu');
    expect(() => game.showDialog('win' as never)).to.throw('There is no dialog "win".');
  });
});
