import { expect } from '@open-wc/testing';
import { carry, letGo } from '../element/support/gestures.js';
import {
  add,
  arrange,
  mount,
  mountAt,
  mountIn,
  settle,
  tag,
  type Game,
} from '../element/support/page.js';
import { has, part, parts, press, textOf } from '../element/support/parts.js';
import { LAST_CARD, MID_GAME, play } from '../element/support/positions.js';
import { boxOf, topOf } from '../element/support/table.js';
import { keyboard, mouse } from '../support/input.js';
import { PASSING_STATES } from './support/passing-states.js';

const MARK = 'rgb(1, 2, 3)';
const styleOf = (game: Game, names: string) => getComputedStyle(part(game, names));

describe('parts', () => {
  it('include a checkbox that the browser draws, and so takes an accent-color', async () => {
    add('<style>solitaire-game::part(checkbox) { accent-color: #f00 }</style>');
    const game = await mount();
    await press(game, 'Menu');
    const { appearance, accentColor } = getComputedStyle(part(game, 'checkbox'));
    expect([appearance, accentColor]).to.eql(['auto', 'rgb(255, 0, 0)']);
  });

  it('name each card by its face, suit, colour and rank', async () => {
    const game = await mountAt({ columns: ['2C | TH', 'AS', 'QD', 'JC', 'KS'] });
    const names = [0, 1, 2, 3, 4].map((index) => topOf(game, `tableau-${index}`).part.value);
    expect(names).to.eql([
      'card face-up hearts red rank-10',
      'card face-up spades black rank-a',
      'card face-up diamonds red rank-q',
      'card face-up clubs black rank-j',
      'card face-up spades black rank-k',
    ]);
    expect(new Set(parts(game, 'face-down').map((node) => node.part.value))).to.have.keys(
      'card face-down',
    );
  });

  it('can each be styled from the page', async () => {
    const game = await mountAt(MID_GAME);
    await press(game, 'Rules');
    const selectors = [
      'board',
      'toolbar',
      'button',
      'status',
      'dialog',
      'card hearts',
      'card face-down',
      'pile stock',
      'pile waste',
      'pile foundation',
      'pile tableau-3',
      'card black rank-7',
    ];
    for (const names of selectors) {
      const sheet = add(`<style>solitaire-game::part(${names}) { background: ${MARK} }</style>`);
      expect(styleOf(game, names).backgroundColor, names).to.equal(MARK);
      sheet.remove();
    }
  });

  it('include the passing states', async () => {
    const game = await mountAt({ columns: ['KS QS', 'KH'], rest: 'home' });
    const states = () => PASSING_STATES.filter((name) => has(game, name));
    expect(states()).to.eql([]);
    await carry(game, 't0>t1');
    expect(states()).to.eql(['dragging', 'drop-target']);
    await letGo(game);
    await keyboard.press('2', 'Enter');
    expect(states()).to.eql(['selected', 'drop-target']);
    await keyboard.press('Escape');
    await game.hint();
    await settle(game);
    expect(states()).to.eql(['hinted']);
  });
});

describe('custom properties', () => {
  const colours: Record<string, [part: string, property: 'color' | 'backgroundColor']> = {
    table: ['board', 'backgroundColor'],
    text: ['status', 'color'],
    'card-face': ['face-up', 'backgroundColor'],
    'card-back': ['face-down', 'backgroundColor'],
    red: ['diamonds', 'color'],
    black: ['clubs', 'color'],
    clubs: ['clubs', 'color'],
    diamonds: ['diamonds', 'color'],
    hearts: ['hearts', 'color'],
    spades: ['spades', 'color'],
    accent: ['primary', 'backgroundColor'],
    'accent-text': ['primary', 'color'],
    panel: ['dialog', 'backgroundColor'],
    'panel-text': ['dialog', 'color'],
  };

  for (const theme of ['felt', 'paper', 'midnight', 'blend']) {
    it(`set on an ancestor outrank the ${theme} theme`, async () => {
      const game = await mountAt(MID_GAME, `theme="${theme}"`);
      play(game, 's>w');
      await press(game, 'Menu');
      await press(game, 'Reset');
      const { style } = game.parentElement!;
      for (const [name, [names, property]] of Object.entries(colours)) {
        style.cssText = `--solitaire-${name}: ${MARK}`;
        expect(styleOf(game, names)[property], name).to.equal(MARK);
      }
      style.cssText =
        '--solitaire-radius: 3px; --solitaire-font: cursive; --solitaire-table-radius: 5px';
      expect(styleOf(game, 'card').borderTopLeftRadius).to.equal('3px');
      expect(styleOf(game, 'board').borderTopLeftRadius).to.equal('5px');
      expect(styleOf(game, 'button').fontFamily).to.equal('cursive');
    });
  }

  it('take an image for the back of the cards', async () => {
    const game = await mountAt(MID_GAME, 'style="--solitaire-card-back: url(data:,back)"');
    const back = topOf(game, 'stock');
    const layers = [null, '::before'].map((layer) => getComputedStyle(back, layer).backgroundImage);
    expect(layers.join()).to.contain('data:,back');
  });
});

describe('themes', () => {
  it('each have a look of their own', async () => {
    const game = await mount();
    const looks = new Set();
    for (const theme of ['felt', 'paper', 'midnight', 'blend'] as const) {
      game.theme = theme;
      await settle(game);
      looks.add(styleOf(game, 'board').backgroundColor);
    }
    expect(looks.size).to.equal(4);
  });

  it('include blend, which takes the host’s font and colour on a clear table', async () => {
    const game = await mountIn(
      `<div style="color:${MARK};font-family:monospace">${tag('theme="blend"')}</div>`,
    );
    const { color, fontFamily } = styleOf(game, 'status');
    const { backgroundColor, backgroundImage } = styleOf(game, 'board');
    expect([color, fontFamily]).to.eql([MARK, 'monospace']);
    expect([backgroundColor, backgroundImage]).to.eql(['rgba(0, 0, 0, 0)', 'none']);
  });
});

describe('slots', () => {
  it('add the host’s controls to the toolbar', async () => {
    const game = await mount('', '<button slot="toolbar">Share</button>');
    const share = game.querySelector('button')!;
    let clicks = 0;
    share.addEventListener('click', () => clicks++);
    await mouse.click(share);
    expect([clicks, share.assignedSlot!.parentElement!.part.value]).to.eql([1, 'toolbar']);
  });

  it('replace the win message, which shows only after a win', async () => {
    const game = await mountAt(LAST_CARD, '', '<p slot="win">Bravo</p>');
    const isShown = (node: Element) => boxOf(node).height > 0;
    expect(isShown(game.querySelector('p')!)).to.equal(false);
    play(game, 't0>f3');
    await settle(game);
    expect([game.querySelector('p')!, part(game, 'title')].map(isShown)).to.eql([true, false]);
  });
});

describe('face-down cards', () => {
  it('give nothing away: swapping them changes nothing in the DOM', async () => {
    const game = await mount('variant="thumb-and-pouch" seed="secret"');
    const { layout } = game;
    const swapped = structuredClone(layout);
    swapped.stock.reverse();
    for (const { down } of swapped.tableau)
      down.push(...swapped.stock.splice(0, down.length, ...down.splice(0)));
    expect(swapped).not.to.eql(layout);

    const markup = [];
    for (const position of [layout, swapped]) {
      const other = await mount('no-storage');
      other.load(position);
      await settle(other);
      markup.push(other.shadowRoot!.innerHTML);
    }
    expect(markup[0] === markup[1]).to.equal(true);
  });

  it('keep nothing of a face that was turned back down', async () => {
    const game = await arrange(await mount(), MID_GAME);
    const looks = () =>
      parts(game, 'face-down')
        .map(
          (node) =>
            `${node.getAttributeNames().sort()} ${node.className} ${node.childElementCount} ${textOf(node)}`,
        )
        .sort();
    const before = looks();
    play(game, 't0>t1', 's>w');
    await settle(game);
    game.undo();
    game.undo();
    await settle(game);
    expect(looks()).to.eql(before);
  });
});
