import { expect } from '@open-wc/testing';
import { isInside, layoutFaults } from '../element/support/fit.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import { mountAt, settle, tag } from '../element/support/page.js';
import { button, part, parts, press } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import { everyState } from '../element/support/states.js';
import { devTools } from '../support/devtools.js';
import { can, emulateMedia, keyboard } from '../support/input.js';

describe('zoomed in', () => {
  // Zoom gives a page fewer CSS pixels: these are a 1280 by 720 window and a large phone at 200%.
  for (const [width, height] of [
    [640, 360],
    [320, 480],
  ]) {
    it(`to ${width} by ${height}, everything fits and nothing scrolls sideways`, async () => {
      const frame = await Frame.open(`<body style="margin:0">${SCRIPT}${tag('games="all"')}`);
      Object.assign(frame.node.style, { width: `${width}px`, height: `${height}px` });
      const { game, view } = frame;
      for await (const state of everyState(game)) {
        const panels = ['dialog', 'notice', 'message'].flatMap((name) => parts(game, name));
        const boxes = [
          view.document.documentElement,
          ...panels.flatMap((panel) => [panel, ...panel.children]),
        ];
        expect(
          panels.every((panel) => isInside(panel, game)),
          state,
        ).to.equal(true);
        expect(boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length, state).to.equal(
          0,
        );
        if (game.layout.tableau.length) expect(layoutFaults(game), state).to.eql([]);
      }
    });
  }
});

describe('the cards', () => {
  it('let a pinch zoom the page, and opt out of a forced dark mode', async () => {
    const { touchAction, colorScheme } = getComputedStyle(part(await mountAt(MID_GAME), 'face-up'));
    expect(touchAction).to.equal('pinch-zoom');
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
      await press(game, 'Pick');
      await press(game, 'Rules');
      for (const node of [part(game, 'tableau-4'), part(game, 'dialog'), button(game, 'Pick')]) {
        const { borderTopWidth, borderTopColor } = getComputedStyle(node);
        expect(parseFloat(borderTopWidth), node.part.value).to.be.at.least(1);
        expect(borderTopColor, node.part.value).to.match(/^rgb\(/);
      }
    });
  });
});
