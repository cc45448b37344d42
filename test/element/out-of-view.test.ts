import { expect } from '@open-wc/testing';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { add, frames, mount, mountIn, ready, settle, tag, until } from './support/page.js';
import { dialogTitle, focused, has, nameOf } from './support/parts.js';
import { play } from './support/positions.js';
import { expectShown } from './support/table.js';

const FAR = '<div style="height:400vh"></div>';
const mountFar = (attributes = '') => mountIn(FAR + tag(`variant="klondike" ${attributes}`));

describe('a game far from view', () => {
  it('draws no cards, keeps its space, and draws them when the reader comes near', async () => {
    const game = await mountFar();
    const { offsetHeight } = game;
    await frames();
    expect([has(game, 'card'), game.shadowRoot!.getAnimations().length]).to.eql([false, 0]);
    expect(offsetHeight).to.be.above(300);

    scrollTo(0, game.offsetTop - 1.8 * innerHeight);
    await until(() => has(game, 'card'));
    expect([game.offsetHeight, game.shadowRoot!.getAnimations().length]).to.eql([offsetHeight, 0]);
  });

  it('answers methods and sends events, and shows the result once it is seen', async () => {
    const heard = watch();
    const game = await mountFar('seed="1"');
    play(game, 's>w');
    expect((await game.hint()).move).to.have.property('from');
    expect([heard.names(), game.state.moveCount]).to.eql([['deal', 'move'], 1]);
    expect(has(game, 'card')).to.equal(false);
    game.scrollIntoView();
    await until(() => has(game, 'card'));
    await expectShown(game);
  });

  it('has a name for a screen reader, and Tab goes onto its table', async () => {
    add('<input aria-label="Search">').querySelector('input')!.focus();
    const game = await mountFar();
    expect(nameOf(game.shadowRoot!.querySelector('button'))).to.equal('Solitaire');
    await keyboard.press('Tab');
    await ready(game);
    expect(focused(game)).to.contain('Stock');
    await keyboard.press('Enter');
    expect(game.state.moveCount).to.equal(1);
  });

  it('is drawn before a print begins', async () => {
    const game = await mountFar();
    dispatchEvent(new Event('beforeprint'));
    expect(has(game, 'card')).to.equal(true);
  });

  it('is drawn when it is eager, becomes eager, or is asked for a dialog', async () => {
    const games = [await mountFar('loading=" Eager "'), await mountFar(), await mountFar()];
    games[1].loading = 'eager';
    games[2].showDialog('rules');
    for (const game of games) await settle(game);
    expect(games.map((game) => has(game, 'card'))).to.eql([true, true, true]);
    expect(dialogTitle(games[2])).to.equal('Klondike');
  });

  it('runs no animation once the reader has left it', async () => {
    const game = await mount('variant="klondike"');
    add(FAR).scrollIntoView(false);
    await frames(3);
    game.newGame();
    await game.updateComplete;
    play(game, 's>w');
    await game.updateComplete;
    expect(game.shadowRoot!.getAnimations()).to.have.length(0);
  });

  it('in a closed section is drawn when that opens', async () => {
    const game = await mountIn(`<div hidden>${tag()}</div>`);
    expect(has(game, 'card')).to.equal(false);
    game.parentElement!.hidden = false;
    await until(() => has(game, 'card'));
  });

  it('reports a `loading` that it does not know', async () => {
    const heard = watch();
    await mount('loading="soon"');
    expect((await heard.first('game-error')).message).to.contain('Unknown loading "soon"');
  });
});
