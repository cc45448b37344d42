import { expect } from '@open-wc/testing';
import { mount } from '../element/support/page.js';
import { textFaults, WIDE_FONT } from './support/panel-text.js';
import '../../src/locales/de.js';

describe('the text of a dialog, in German and a wide font', () => {
  async function faultsInMenu(width: number) {
    const game = await mount(`lang="de" style="width:${width}px;height:568px;${WIDE_FONT}"`);
    game.showDialog('menu');
    await game.updateComplete;
    return textFaults(game);
  }

  it('fits the narrowest screen', async () => {
    expect(await faultsInMenu(320)).to.eql([]);
  });

  it('is found wanting where there is no room for it', async () => {
    expect((await faultsInMenu(150)).join()).to.match(/is split|sticks out/);
  });
});
