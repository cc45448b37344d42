import { expect } from '@open-wc/testing';
import { can, devTools, emulateMedia } from '../support/input.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { clickCard, drag } from './support/gestures.js';
import { arrange, mount, mountAt, ready, settle, tag, type Game } from './support/page.js';
import {
  button,
  buttonNames,
  has,
  nameOf,
  part,
  parts,
  textOf,
  togglePreference,
} from './support/parts.js';
import { LAST_CARD, MID_GAME, play } from './support/positions.js';
import { boxOf, cardOn, expectShown } from './support/table.js';

describe('page translation', () => {
  function textNodesIn({ shadowRoot }: Game) {
    const walker = document.createTreeWalker(shadowRoot!, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    return nodes.filter(({ data }) => data.trim());
  }

  /** Puts a `<font>` in the place of each text node, as Chromium does. It keeps the words. */
  function translate(game: Game) {
    for (const node of textNodesIn(game)) {
      if (!node.parentElement!.translate || node.parentElement!.localName === 'font') continue;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  }

  it('is told to leave ranks alone, which stay right after a new deal', async () => {
    const game = await mount('variant="forty-thieves" seed="1"');
    expect([...new Set(parts(game, 'card-rank').map((rank) => rank.translate))]).to.eql([false]);
    translate(game);
    game.newGame(2);
    await expectShown(game);
    const cards = parts(game, 'face-up');
    expect(cards.map((card) => textOf(card.querySelector('[part~=card-rank]')))).to.eql(
      cards.map((card) => cardOn(card)[0].replace('T', '10')),
    );
  });

  it('freezes no text: a translated game always reads as an untranslated one', async () => {
    const twins = [];
    for (const count of [1, 2]) {
      twins.push(
        await mount(`variant="klondike" seed="twin" games="all" no-storage id="${count}"`),
      );
    }
    const steps: ((game: Game) => unknown)[] = [
      (game) => play(game, 's>w'),
      (game) => play(game, 's>w', 's>w'),
      (game) => game.showDialog('waste'),
      (game) => play(game, 's>w'),
      (game) => game.showDialog('menu'),
      (game) => (game.variant = 'chinaman'),
      (game) => game.showDialog('rules'),
      (game) => (game.lang = 'en-GB'),
      (game) => game.showDialog('calendar'),
      (game) => button(game, 'Previous month').click(),
      (game) => (game.variant = 'deuces'),
      (game) => arrange(game, LAST_CARD),
      (game) => play(game, 't0>f3'),
    ];
    const wordsOf = (game: Game) =>
      textNodesIn(game)
        .map(({ data }) => data.trim().replace(/^\d+:\d\d$/, 'a time'))
        .join(' ');
    for (const step of steps) {
      translate(twins[0]);
      for (const game of twins) await step(game);
      await Promise.all(twins.map(settle));
      expect(wordsOf(twins[0]), `${step}`).to.equal(wordsOf(twins[1]));
    }
  });
});

(can.emulateMedia ? describe : describe.skip)('forced dark mode', () => {
  before(async () => {
    // The setting does both. With the override alone, Chromium darkens even what opts out.
    await emulateMedia({ colorScheme: 'dark' });
    await devTools('Emulation.setAutoDarkModeOverride', { enabled: true });
  });
  after(() => devTools('Emulation.setAutoDarkModeOverride'));

  /** The least of red, green and blue as painted near the edge of a card, from 0 to 255. */
  async function lightnessOf(card: Element) {
    const { left, top, height } = boxOf(card);
    const clip = { x: left + 4, y: top + height * 0.75, width: 1, height: 1, scale: 1 };
    const { data } = await devTools<{ data: string }>('Page.captureScreenshot', { clip });
    const picture = await (await fetch(`data:image/png;base64,${data}`)).blob();
    const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
    canvas.drawImage(await createImageBitmap(picture), 0, 0);
    return Math.min(...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3));
  }

  for (const style of ['', 'color-scheme:only light']) {
    it(`leaves the cards light, with the host’s style "${style}"`, async () => {
      const game = await mountAt(MID_GAME, `style="${style}"`);
      expect(await lightnessOf(part(game, 'rank-a hearts'))).to.be.above(200);
    });
  }
});

describe('another document', () => {
  it('shows the element with its styles, plays it, and gives it back', async () => {
    const game = await mountAt(MID_GAME, 'style="width:600px"');
    const home = game.parentElement!;
    const { width } = boxOf(part(game, 'card'));
    const heard = watch(game);
    const frame = await Frame.open('<body>');
    frame.view.document.body.append(game);
    await drag(await ready(game), 't0>t1');
    await expectShown(game);
    expect(boxOf(part(game, 'card')).width).to.be.closeTo(width, 1);
    home.append(game);
    frame.node.remove();
    await drag(await ready(game), 't2>f0');
    await expectShown(game);
    expect(heard.moves()).to.eql(['t0>t1', 't2>f0']);
  });

  it('with no window, such as a template’s, can hold it for a while', async () => {
    const game = await mountAt(MID_GAME);
    const home = game.parentElement!;
    document.createElement('template').content.append(game);
    document.implementation.createHTMLDocument().body.append(game);
    await settle(game);
    home.append(game);
    await drag(await ready(game), 't0>t1');
    await expectShown(game);
    expect(game.state.moveCount).to.equal(1);
  });
});

describe('with Sounds on', () => {
  async function playAloud(setUp: string) {
    const frame = await Frame.open(`<script>${setUp}</script>${SCRIPT}${tag()}`);
    const game = await arrange(frame.game, MID_GAME);
    await togglePreference(game, 'Sounds');
    const heard = watch(game);
    await drag(game, 't0>t5');
    await clickCard(game, 'stock');
    game.undo();
    game.remove();
    expect(heard.names()).to.eql(['move', 'undo']);
    return frame.view;
  }

  it('a browser with no AudioContext plays on', () => playAloud('delete window.AudioContext'));

  it('a browser that refuses one plays on', () =>
    playAloud('AudioContext = function () { throw new Error("Refused") }'));

  it('a suspended context is resumed', async () => {
    const view = await playAloud(`resumed = 0;
      AudioContext = class extends AudioContext {
        state = 'suspended';
        async resume() { resumed++ }
      }`);
    expect(view.resumed).to.equal(3);
  });
});

describe('dialogs', () => {
  for (const moves of [[], ['s>w']]) {
    it(`are opened by just the buttons that say so, after ${moves.length} moves`, async () => {
      const game = await mount();
      const begin = async () => {
        play(await arrange(game, MID_GAME), ...moves);
        await settle(game);
      };
      await begin();
      for (const name of buttonNames(game).filter((name) => name !== 'Full screen')) {
        await begin();
        const node = button(game, name);
        const saysSo = node.getAttribute('aria-haspopup') === 'dialog';
        node.click();
        await settle(game);
        expect(has(game, 'dialog'), nameOf(node)).to.equal(saysSo);
        game.paused = false;
        parts(game, 'dialog')[0]?.querySelector<HTMLElement>('[aria-label=Close]')!.click();
      }
    });
  }
});
