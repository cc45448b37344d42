import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { drag } from '../element/support/gestures.js';
import { add, mountAt, settle, until, type Game } from '../element/support/page.js';
import {
  button,
  click,
  dialogTitle,
  focused,
  has,
  part,
  press,
  reveal,
} from '../element/support/parts.js';
import {
  ALL_IN_ORDER,
  LAST_CARD,
  LAST_TURN,
  MID_GAME,
  play,
} from '../element/support/positions.js';
import { boxOf } from '../element/support/table.js';
import type { Sketch } from '../support/arrange.js';
import { keyboard, mouse } from '../support/input.js';

let game: Game;

async function begin(sketch: Sketch, attributes = '', content = '') {
  game = await mountAt(sketch, attributes, content);
  part(game, 'stock').focus();
}

async function keys(...chords: string[]) {
  await keyboard.press(...chords);
  await settle(game);
}

async function activate(name: string, within?: string) {
  await settle(game);
  await reveal(game, button(game, name, within));
  button(game, name, within).focus();
  await keys('Enter');
}

const focusIsInDialog = () => !!game.shadowRoot!.activeElement?.closest('dialog');

describe('focus is not lost', () => {
  it('when the focused card is played, covered or turned back down', async () => {
    await begin(MID_GAME);
    await keys('1', 'q');
    expect(focused(game)).to.equal('9 of diamonds');
    await keys('z');
    expect(focused(game)).to.equal('7 of spades');
    await keys('Home', 'ArrowRight', 'd');
    expect(focused(game)).to.equal('4 of spades');
  });

  it('when the focused pile is filled or emptied', async () => {
    await begin(MID_GAME);
    await keys('2', 'Enter', '5', 'Enter');
    expect(focused(game)).to.equal('8 of hearts');
    await keys('z');
    expect(focused(game)).to.equal('Column 5, empty');
  });

  it('after a drag, so that keys work straight away', async () => {
    game = await mountAt(MID_GAME);
    await drag(game, 't0>t1');
    await keys('z');
    expect(game.save().moves).to.eql([]);
  });

  it('after a drag or a click, when it goes along with the card', async () => {
    game = await mountAt(MID_GAME);
    await drag(game, 't3>t4:3');
    expect(focused(game)).to.equal('9 of spades');
    await click(game, part(game, 'rank-a hearts'));
    expect([focused(game), game.layout.foundations.flat()]).to.eql(['Ace of hearts', ['AH']]);
    await click(game, part(game, 'stock'));
    expect(focused(game)).to.match(/^Stock/);
  });

  it('after a new game, another game, or no game', async () => {
    await begin(MID_GAME);
    for (const change of [() => game.newGame(), () => (game.variant = 'deuces')]) {
      await keys('7');
      change();
      await settle(game);
      expect(focused(game)).to.match(/^Stock/);
    }
    for (const variant of ['canfield', 'klondike']) {
      game.variant = variant;
      await settle(game);
      expect(document.activeElement === game, variant).to.equal(true);
    }
    expect(focused(game)).to.match(/^Stock/);
  });

  it('when Undo runs out under it, or the toolbar goes', async () => {
    await begin(MID_GAME);
    play(game, 's>w');
    await activate('Undo');
    expect(focused(game)).to.equal('Undo');
    game.noToolbar = true;
    await settle(game);
    expect(focused(game)).to.match(/^Stock/);
  });

  for (const tool of ['Rules', 'Menu', 'See waste']) {
    it(`by the dialog of ${tool}, which takes it and gives it back`, async () => {
      await begin(MID_GAME);
      play(game, 's>w');
      await activate(tool);
      expect(focusIsInDialog()).to.equal(true);
      await keys('Escape');
      expect([dialogTitle(game), focused(game)]).to.eql(['', tool]);
    });
  }

  it('by a dialog opened from a card, or closed by a click outside it', async () => {
    await begin(MID_GAME);
    await keys('4', 'ArrowUp', 'w', 'Escape');
    expect(focused(game)).to.equal('8 of diamonds');
    await keys('w');
    const { left, bottom } = boxOf(part(game, 'backdrop'));
    await mouse.click({ x: left + 4, y: bottom - 40 });
    await keys('d');
    expect([dialogTitle(game), game.save().moves.length]).to.eql(['', 1]);
  });

  it('by a question, whose safe answer has it first', async () => {
    await begin(MID_GAME);
    play(game, 's>w');
    await activate('Menu');
    await activate('Reset');
    expect(focused(game)).to.equal('Cancel');
    await keys('Tab', 'Enter');
    expect([game.statistics().played, focused(game)]).to.eql([0, 'Menu']);
  });

  it('by bringing a game back', async () => {
    await begin(MID_GAME);
    play(game, 's>w');
    await activate('New game');
    await activate('Bring it back');
    expect([game.state.moveCount, focused(game)?.split(',')[0]]).to.eql([1, 'Stock']);
  });

  it('by a win, which one key too many does not deal away', async () => {
    await begin(LAST_CARD);
    await keys('1', 'q', 'Enter', 'Space');
    expect(focused(game)).to.equal('You won!');
    await keys('Tab', 'Enter');
    expect(focused(game)).to.match(/^Stock, 24 cards/);
  });

  it('by the host’s own button in the win panel', async () => {
    await begin(LAST_CARD, '', '<button slot="win">Again</button>');
    const again = game.querySelector('button')!;
    again.addEventListener('click', () => game.newGame());
    await keys('1', 'q', 'Tab');
    expect(document.activeElement === again).to.equal(true);
    await keys('Enter');
    expect(focused(game)).to.match(/^Stock, 24 cards/);
  });

  it('when Finish has done its work', async () => {
    await begin(ALL_IN_ORDER);
    const heard = watch(game);
    await activate('Finish');
    await heard.first('win');
    await settle(game);
    expect(focused(game)).to.equal('You won!');
  });

  it('when the stuck notice goes', async () => {
    await begin(LAST_TURN);
    await keys('d');
    await until(() => has(game, 'notice'));
    await activate('Undo', 'notice');
    expect(focused(game)).to.match(/^Stock, 1 card/);
  });
});

describe('focus is not taken', () => {
  it('back from the host once it has left', async () => {
    await begin(ALL_IN_ORDER);
    const field = add('<input>').querySelector('input')!;
    const heard = watch(game);
    game.addEventListener('move', () => field.focus({ preventScroll: true }));
    await press(game, 'Finish');
    await heard.first('win');
    await settle(game);
    expect(document.activeElement === field).to.equal(true);
  });

  it('from the host’s own button in the toolbar', async () => {
    await begin(MID_GAME, '', '<button slot="toolbar">Deal</button>');
    const own = game.querySelector('button')!;
    own.addEventListener('click', () => game.newGame());
    own.focus();
    await keys('Enter');
    expect(document.activeElement === own).to.equal(true);
  });
});
