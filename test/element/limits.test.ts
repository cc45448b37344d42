import { expect } from '@open-wc/testing';
import { keyboard, mouse, pointOf } from '../support/input.js';
import { watch } from './support/events.js';
import { arrange, mount, mountAt, settle, until, type Game } from './support/page.js';
import {
  buttonNames,
  click,
  dialogTitle,
  focused,
  has,
  part,
  parts,
  press,
  spoken,
  textOf,
} from './support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, LAST_TURN, MID_GAME, play } from './support/positions.js';
import { expectShown } from './support/table.js';
import { pass } from './support/time.js';

const showsCards = (game: Game) =>
  parts(game, 'face-up').some((card) => card.checkVisibility({ visibilityProperty: true }));

async function keys(game: Game, ...chords: string[]) {
  if (!game.shadowRoot!.activeElement) part(game, 'board').focus();
  await keyboard.press(...chords);
  await settle(game);
}

/** A game with a move to undo and one to redo. */
async function begin(attributes = '') {
  const game = await mountAt(MID_GAME, attributes);
  play(game, 's>w', 's>w');
  game.undo();
  await settle(game);
  return game;
}

describe('a pause', () => {
  it('of the player’s hides the cards, stops the clock, and is reflected', async () => {
    const game = await begin();
    await press(game, 'Pause');
    const { elapsedMs } = game.state;
    pass(5000);
    expect([game.paused, game.hasAttribute('paused'), showsCards(game), spoken(game)]).to.eql([
      true,
      true,
      false,
      'Paused',
    ]);
    expect(game.state).to.include({ status: 'paused', elapsedMs });
    await press(game, 'Resume', 'paused');
    expect([game.paused, game.hasAttribute('paused'), showsCards(game)]).to.eql([
      false,
      false,
      true,
    ]);
    await expectShown(game);
  });

  it('comes and goes with P, and focus returns to the table', async () => {
    const game = await begin();
    await keys(game, '2', 'p');
    expect([game.paused, focused(game)]).to.eql([true, 'Resume']);
    await keys(game, 'p');
    expect([game.paused, focused(game)]).to.eql([false, '8 of hearts']);
  });

  it('of the host’s yields to no button or key', async () => {
    const game = await begin();
    const [stock, heard] = [pointOf(part(game, 'stock')), watch(game)];
    game.paused = true;
    await settle(game);
    await mouse.click(stock);
    await keys(game, ...'p d z y h f w s 1 q Enter Escape'.split(' '));
    for (const tool of parts(game, 'tool')) if (!tool.part.contains('full-screen')) tool.click();
    await settle(game);
    expect([game.paused, showsCards(game), dialogTitle(game), heard.names()]).to.eql([
      true,
      false,
      '',
      [],
    ]);
    expect(buttonNames(game, 'paused')).to.eql([]);
    game.paused = false;
    await keys(game, 'd');
    expect(heard.names()).to.eql(['move']);
  });

  it('hides a waste that was open, and takes away a question', async () => {
    const game = await begin();
    game.showDialog('waste');
    game.paused = true;
    await settle(game);
    expect(showsCards(game)).to.equal(false);
    game.paused = false;
    await press(game, 'Close', 'dialog');
    await press(game, 'Menu');
    await press(game, 'Reset');
    game.paused = true;
    await settle(game);
    expect(dialogTitle(game)).to.equal('');
  });

  it('can be there from the start, and stops a finish', async () => {
    const game = await mountAt(ALL_IN_ORDER, 'paused');
    expect([game.state.status, showsCards(game)]).to.eql(['paused', false]);
    game.paused = false;
    game.finish();
    game.paused = true;
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(game.state.moveCount).to.equal(1);
  });
});

describe('disable', () => {
  async function noticeButtons(game: Game) {
    play(await arrange(game, LAST_TURN), 's>w');
    await until(() => has(game, 'notice'));
    return buttonNames(game, 'notice').filter((name) => name !== 'Close');
  }

  it('takes undo and redo from every button and key, but not from scripts', async () => {
    const game = await begin('disable="undo"');
    const heard = watch(game);
    await keys(game, 'z', 'y', 'Control+z', 'Control+Shift+z');
    expect([has(game, 'undo'), has(game, 'redo'), heard.names()]).to.eql([false, false, []]);
    expect([game.undo(), game.redo()]).to.eql([true, true]);
    expect(await noticeButtons(game)).to.eql(['Look back', 'Restart', 'New game']);
  });

  it('takes away hints, with the odds, the look back and “Show me”', async () => {
    const game = await mountAt({ columns: ['QS | KS'], rest: 'home' }, 'disable="hint"');
    await keys(game, 'h');
    expect([has(game, 'hint'), has(game, 'message')]).to.eql([false, false]);
    expect((await game.hint()).verdict).to.equal('winnable');
    await press(game, 'Menu');
    expect(textOf(part(game, 'board'))).not.to.match(/Show me|My chances|Hints/);
    await press(game, 'Close');
    expect(await noticeButtons(game)).to.eql(['Undo', 'Restart', 'New game']);
  });

  it('takes away “Show me” alone, and the rules stop mentioning it', async () => {
    const game = await mountAt({ columns: ['QS | KS'], rest: 'home' }, 'disable="show-me"');
    await press(game, 'Hint');
    await until(() => has(game, 'hinted'));
    await press(game, 'Rules');
    expect(textOf(part(game, 'board'))).not.to.contain('Show me');
  });

  it('leaves no way to another deal', async () => {
    const game = await mount('variant="thumb-and-pouch" day="2025-03-04" disable="new, restart"');
    const heard = watch(game);
    await press(game, 'Menu');
    expect(textOf(part(game, 'dialog'))).not.to.match(/Daily deal|Play a code|Winnable|Difficulty/);
    await press(game, 'Calendar');
    await click(game, parts(game, 'day')[9]);
    expect([has(game, 'new'), has(game, 'restart'), heard.names()]).to.eql([false, false, []]);
    expect(buttonNames(game, 'dialog')).not.to.include('Today’s deal');
    expect(await noticeButtons(game)).to.eql(['Undo', 'Look back']);
    play(await arrange(game, LAST_CARD), 't0>f3');
    await settle(game);
    expect(buttonNames(game, 'win-dialog')).to.eql(['Share', 'Watch again', 'Close']);
    game.newGame('by script');
    expect(game.state.seed).to.equal('by script');
  });

  it('holds for a question that was already open', async () => {
    const game = await mountAt({ columns: ['QS | KS'], rest: 'home' });
    await game.hint();
    await press(game, 'Show me');
    game.disable = 'show-me';
    await press(game, 'Show me', 'dialog');
    expect([game.state.moveCount, dialogTitle(game)]).to.eql([0, '']);
  });

  it('reads a list as people write it, and reports a word that it does not know', async () => {
    const heard = watch();
    const game = await mount('disable=" Undo,show me; shuffle  NEW"');
    expect(['undo', 'new', 'hint'].map((name) => has(game, name))).to.eql([false, false, true]);
    expect(heard.of('game-error')[0].message).to.contain('Unknown in disable: "shuffle".');
  });
});

describe('the slot win-actions', () => {
  it('puts the host’s button beside the win panel’s own', async () => {
    const game = await mountAt(LAST_CARD, '', '<button slot="win-actions">Leaderboard</button>');
    const own = game.querySelector('button')!;
    let clicks = 0;
    own.addEventListener('click', () => clicks++);
    expect(own.offsetWidth).to.equal(0);
    play(game, 't0>f3');
    await click(game, own);
    expect([clicks, buttonNames(game, 'win-dialog')]).to.eql([
      1,
      ['New game', 'Today’s deal', 'Share', 'Watch again', 'Close'],
    ]);
  });
});
