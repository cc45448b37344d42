import { expect } from '@open-wc/testing';
import { isInside } from '../element/support/fit.js';
import { built, mount } from '../element/support/page.js';
import { openChooser, part, press, textOf } from '../element/support/parts.js';
import { rulesFor } from '../support/rules.js';

describe('the screen for choosing a game', () => {
  it('has a picture of each game, and a line for each of ours, on a small phone', async () => {
    for (const number of [1, 2, 3, 4, 5]) {
      built.defineVariant(`own-${number}`, { ...rulesFor('klondike'), name: `Own ${number}` });
    }
    const game = await mount('games="all" style="width:320px;height:500px"');
    await openChooser(game);
    const dialog = part(game, 'games-dialog');
    const tiles = [...dialog.querySelectorAll('.game-tile')];
    expect(tiles.filter((tile) => tile.querySelector('[data-place]'))).to.have.length(21);
    expect(tiles.filter((tile) => textOf(tile.querySelector('p')))).to.have.length(16);
    const body = dialog.querySelector('.body')!;
    expect([isInside(dialog, game), body.scrollWidth]).to.eql([true, body.clientWidth]);
    await press(game, 'Own 5');
    expect(game.variant).to.equal('own-5');
  });
});
