import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { isInside } from '../element/support/fit.js';
import { drag } from '../element/support/gestures.js';
import { mount, mountAt, settle, type Game } from '../element/support/page.js';
import {
  button,
  dialogTitle,
  focused,
  has,
  nameOf,
  part,
  press,
  reveal,
  textOf,
} from '../element/support/parts.js';
import { MID_GAME, play } from '../element/support/positions.js';
import { boxOf, cardOn, expectShown } from '../element/support/table.js';
import { keyboard, mouse, pointOf } from '../support/input.js';
import { GAMES } from '../support/random-play.js';

describe('the toolbar', () => {
  it('undoes and redoes, and marks each as unavailable at its end', async () => {
    const game = await mountAt(MID_GAME);
    const available = () =>
      ['Undo', 'Redo'].filter((name) => !button(game, name).hasAttribute('aria-disabled'));
    expect(available()).to.eql([]);
    await drag(game, 't0>t1');
    expect(available()).to.eql(['Undo']);
    await press(game, 'Undo');
    expect([available(), textOf(part(game, 'move-count'))]).to.eql([['Redo'], '0 moves']);
    await press(game, 'Redo');
    expect(game.layout.tableau[1].up).to.eql(['8H', '7S']);
  });

  it('deals at once when there is no game to lose', async () => {
    const game = await mount('seed="first"');
    await press(game, 'New game');
    expect(dialogTitle(game)).to.equal('');
    expect(game.save().seed).not.to.equal('first');
  });

  it('loses nothing to a double click that misses Undo and lands on Restart', async () => {
    const game = await mount('seed="first"');
    play(game, 's>w', 's>w');
    game.undo();
    await settle(game);
    await mouse.click(await reveal(game, button(game, 'Restart')), { count: 2 });
    play(game, 's>w');
    await press(game, 'Bring it back');
    expect(game.state).to.include({ seed: 'first', moveCount: 1, canRedo: true });
  });

  it('is left out under no-toolbar, and the game still plays', async () => {
    const game = await mountAt(MID_GAME, 'no-toolbar');
    await drag(game, 't0>t1');
    expect([has(game, 'toolbar'), game.undo()]).to.eql([false, true]);
    await expectShown(game);
  });
});

describe('the tools', () => {
  const onShow = (game: Game, within: string) =>
    [...part(game, within).querySelectorAll('[part~=tool]')]
      .filter((tool) => boxOf(tool).width)
      .map(({ part }) => part[2])
      .filter((name) => name !== 'full-screen')
      .join(' ');

  for (const [size, inToolbar, inMenu] of [
    ['width:360px;height:560px', 'new undo redo hint menu', 'restart pause rules'],
    ['width:780px;height:560px', 'new restart undo redo hint pause rules menu', ''],
  ]) {
    it(`are each on show in one place at ${size}, under their own part names`, async () => {
      const game = await mountAt(MID_GAME, `style="${size}"`);
      await press(game, 'Menu');
      expect([onShow(game, 'toolbar'), onShow(game, 'menu-dialog')]).to.eql([inToolbar, inMenu]);
      for (const name of ['restart', 'undo', 'redo', 'hint', 'pause', 'rules', 'menu']) {
        expect(nameOf(part(game, `tool ${name}`)).toLowerCase()).to.equal(name);
      }
      expect(textOf(part(game, 'pick'))).to.equal('Choose where a tapped card goes');
    });
  }

  it('that are out of sight are passed over by the arrows', async () => {
    const game = await mountAt(MID_GAME, 'style="width:360px"');
    part(game, 'new').focus();
    await keyboard.press('ArrowRight');
    expect(focused(game)).to.equal('Undo');
  });
});

describe('dialogs', () => {
  it('give each game rules of its own', async () => {
    const game = await mount();
    const texts = [];
    for (const variant of GAMES) {
      game.variant = variant;
      await press(game, 'Rules');
      texts.push(textOf(part(game, 'dialog')));
    }
    expect(texts[0]).to.contain('3 4 5 6 7 8 9 10 J Q K A 2').and.contain('There is no redeal');
    expect(texts[1]).to.contain('any other suit').and.contain('Hints know the hidden cards');
    expect(texts[2]).to.contain('Only a King may start').and.contain('any number of times');
    expect(texts[3]).to.contain('3 cards at a time').and.contain('turned over once');
    expect(texts[4]).to.contain('Cards move one at a time');
    expect(texts[5]).to.contain('2 3 4 5 6 7 8 9 10 J Q K A');
  });

  it('let the player look through the whole waste', async () => {
    const game = await mount('style="width:320px"');
    play(game, ...Array(80).fill('s>w'));
    await press(game, 'See waste');
    const cards = [...part(game, 'waste-dialog').querySelectorAll('[part~=card]')];
    expect(cards.map(cardOn)).to.eql(game.layout.waste.toReversed());
    cards.at(-1)!.scrollIntoView({ block: 'nearest' });
    expect(isInside(cards.at(-1)!, part(game, 'dialog'))).to.equal(true);
  });

  it('close at their button, at their tool, or at a click outside that plays nothing', async () => {
    const game = await mountAt(MID_GAME);
    const heard = watch(game);
    const ways = [
      () => press(game, 'Close'),
      () => press(game, 'Rules'),
      () =>
        mouse.click({ ...pointOf(part(game, 'stock')), x: boxOf(part(game, 'stock')).left + 3 }),
    ];
    for (const close of ways) {
      await press(game, 'Rules');
      expect(dialogTitle(game)).to.equal('Thumb and Pouch');
      await close();
      await settle(game);
      expect([dialogTitle(game), heard.names()], `${close}`).to.eql(['', []]);
    }
  });
});
