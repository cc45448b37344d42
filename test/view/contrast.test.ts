import { expect } from '@open-wc/testing';
import { mountIn, settle, tag } from '../element/support/page.js';
import { part, textOf } from '../element/support/parts.js';
import { faint, LOOKS, onPage } from './support/contrast.js';

describe('contrast', () => {
  for (const [theme, page] of LOOKS) {
    it(`meets AA in ${theme} on a ${page} page, with two colours of suit or four`, async () => {
      const game = await mountIn(onPage(page, tag(`theme="${theme}" games="all"`)));
      game.fourColor = true;
      await settle(game);
      expect(faint(game), 'four colours').to.eql([]);
      game.fourColor = false;
      await settle(game);
      expect(faint(game), 'two colours').to.eql([]);
      game.showDialog('menu');
      await settle(game);
      expect(faint(game), 'the menu').to.eql([]);
    });
  }

  it('meets AA with four colours on a host’s own dark cards', async () => {
    const colours = '--solitaire-card-face:#222;--solitaire-black:#eee;--solitaire-red:#f99';
    const game = await mountIn(tag(`four-color variant="freecell" style="${colours}"`));
    expect(faint(game)).to.eql([]);
  });

  it('is found wanting when a host spoils it', async () => {
    const game = await mountIn(tag('style="--solitaire-text:#3a8"'));
    expect(faint(game).map(({ what }) => what)).to.include(
      `clock "${textOf(part(game, 'clock'))}"`,
    );
  });
});
