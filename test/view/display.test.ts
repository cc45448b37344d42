import { expect } from '@open-wc/testing';
import { mountAt, settle } from '../element/support/page.js';
import { button, part, press } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import { devTools } from '../support/devtools.js';
import { can, emulateMedia, keyboard } from '../support/input.js';

describe('the cards', () => {
  it('let a pinch zoom the page, and opt out of a forced dark mode', async () => {
    const { touchAction, colorScheme } = getComputedStyle(part(await mountAt(MID_GAME), 'face-up'));
    expect(touchAction).to.contain('pinch-zoom');
    expect(colorScheme.split(' ')).to.have.members(['only', 'light']);
  });
});

(can.emulateMedia ? describe : describe.skip)('in print', () => {
  before(() => devTools('Emulation.setEmulatedMedia', { media: 'print' }));
  after(() => devTools('Emulation.setEmulatedMedia', { media: '' }));

  for (const theme of ['felt', 'paper', 'midnight', 'blend']) {
    it(`${theme} is dark ink on white, no higher than a page, and has no toolbar`, async () => {
      const game = await mountAt(MID_GAME, `theme="${theme}" style="height:3000px"`);
      const style = (names: string) => getComputedStyle(part(game, names));
      expect([style('status').color, style('card spades').color]).to.eql(
        Array(2).fill('rgb(0, 0, 0)'),
      );
      expect(style('card spades').backgroundColor).to.equal('rgb(255, 255, 255)');
      expect([style('board').backgroundImage, style('toolbar').display]).to.eql(['none', 'none']);
      expect(game.offsetHeight).to.be.at.most(innerHeight);
    });
  }
});

describe('without colour', () => {
  async function expectDistinctStates() {
    const game = await mountAt({ columns: ['KS QS', 'KH'], rest: 'home' });
    const line = (names: string) => getComputedStyle(part(game, names)).outlineStyle;
    await game.hint();
    await settle(game);
    const hinted = line('card hinted');
    game.restart();
    await settle(game);
    part(game, 'stock').focus();
    await keyboard.press('1', 'Enter', 'Home');
    const lines = [
      hinted,
      line('card selected'),
      line('card drop-target'),
      line('card rank-k spades'),
    ];
    expect(new Set(lines).size, `${lines}`).to.equal(4);
  }

  it('hinted, selected and target cards differ in their outline', expectDistinctStates);

  it('each suit has a shape of its own', async () => {
    const game = await mountAt(MID_GAME);
    const shapes = ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) =>
      part(game, suit).querySelector('[part=card-suit] path')!.getAttribute('d'),
    );
    expect(new Set(shapes).size).to.equal(4);
  });

  (can.emulateMedia ? describe : describe.skip)('in forced colours', () => {
    before(() => emulateMedia({ forcedColors: 'active' }));
    after(() => emulateMedia());

    it('those outlines still differ', expectDistinctStates);

    it('cards keep their faces, backs and suit colours', async () => {
      const game = await mountAt(MID_GAME);
      const style = (names: string) => getComputedStyle(part(game, names));
      expect(style('hearts').color).not.to.equal(style('spades').color);
      expect(style('face-up').backgroundColor).not.to.equal(style('face-down').backgroundColor);
    });

    it('piles, dialogs and a pressed tool have borders', async () => {
      const game = await mountAt(MID_GAME);
      await press(game, 'Pause');
      await press(game, 'Rules');
      for (const node of [part(game, 'tableau-4'), part(game, 'dialog'), button(game, 'Pause')]) {
        const { borderTopWidth, borderTopColor } = getComputedStyle(node);
        expect(parseFloat(borderTopWidth), node.part.value).to.be.at.least(1);
        expect(borderTopColor, node.part.value).to.match(/^rgb\(/);
      }
    });
  });
});
