import { expect } from '@open-wc/testing';
import { isInside, overlaps } from '../element/support/fit.js';
import { clickCard } from '../element/support/gestures.js';
import {
  arrange,
  frames,
  mount,
  mountAt,
  settle,
  until,
  type Game,
} from '../element/support/page.js';
import { has, part, parts, press, textOf } from '../element/support/parts.js';
import { ALL_IN_ORDER, LAST_TURN, MID_GAME, play } from '../element/support/positions.js';
import { touchGame } from '../element/support/reader.js';
import { SCREENS } from '../element/support/strips.js';
import { boxOf, cardsIn, topOf } from '../element/support/table.js';
import { pointOf, setViewport } from '../support/input.js';
import { sampleOf } from '../support/scale.js';

const sized = ([width, height]: number[]) => `style="width:${width}px;height:${height}px"`;
const PHONES = [[320, 512], [568, 320], ...SCREENS.slice(0, 4)];

before(() => setViewport({ width: 1280, height: 900 }));

describe('the waste', () => {
  const isDimmed = (card: Element) => getComputedStyle(card).backgroundImage !== 'none';

  it('shows its count, and dims the cards that cannot be played', async () => {
    const game = await mount('variant="thumb-and-pouch" seed="1"');
    play(game, 's>w', 's>w', 's>w');
    await settle(game);
    expect(part(game, 'waste-count').dataset.count).to.equal('3');
    expect(cardsIn(game, 'waste').map(isDimmed)).to.eql([true, true, false]);
  });

  it('is a fan only when several cards were turned at once', async () => {
    const fans = [];
    for (const [variant, ...turns] of [
      ['thumb-and-pouch', 's>w', 's>w', 's>w'],
      ['klondike-draw-three', 's>w:3'],
    ]) {
      const game = await mount(`variant="${variant}" seed="1"`);
      play(game, ...turns);
      await settle(game);
      const [, under, top] = cardsIn(game, 'waste');
      fans.push(overlaps(under, top));
    }
    expect(fans).to.eql([false, true]);
  });
});

describe('foundations, waste and columns', () => {
  it('lie in a tray each, or on the bare table, and a card at home has a look of its own', async () => {
    const game = await mountAt({ ...MID_GAME, home: '2S' });
    const trays = ['home-tray', 'reserve-tray'].map((name) => part(game, name));
    const cards = (['foundation-0', 'waste', 'tableau-1'] as const).map((id) => topOf(game, id));
    for (const [width, height] of SCREENS) {
      game.style.cssText = `width:${width}px;height:${height}px`;
      expect(cards.map((card) => trays.findIndex((tray) => overlaps(card, tray)))).to.eql([
        0, 1, -1,
      ]);
    }
    const [home, , column] = cards.map((card) => getComputedStyle(card).backgroundImage);
    expect(home).not.to.equal(column);
  });
});

describe('a large card', () => {
  it('has a corner suit that is clearly smaller than a Two’s pips', async () => {
    const game = await mountAt({ columns: ['2H'] }, sized([1200, 800]));
    const card = topOf(game, 'tableau-0');
    const [suit, pip] = ['[part=card-suit] path', '.pips'].map((name) => card.querySelector(name)!);
    expect(boxOf(suit).width).to.be.below(0.6 * boxOf(pip).width);
  });
});

describe('the status', () => {
  it('names the game, and the day of a daily deal', async () => {
    const game = await mount('variant="klondike" day="2026-12-03"');
    expect(textOf(part(game, 'game-name'))).to.equal('Klondike');
    expect(textOf(part(game, 'deal-day'))).to.match(/^Daily deal of (Dec 3|3 Dec)$/);
    game.newGame('1');
    await settle(game);
    expect(has(game, 'deal-day')).to.equal(false);
  });

  it('shows the score only in the games that are known for one', async () => {
    const shown = [];
    for (const variant of ['klondike', 'spider', 'freecell', 'threes-company']) {
      shown.push(has(await mount(`variant="${variant}"`), 'score'));
    }
    expect(shown).to.eql([true, true, false, false]);
  });
});

describe('in a wide font, no word is cut, split or run into another', () => {
  /** The box of each word on show in the toolbar and the status. */
  function wordFaults(game: Game) {
    const words = ['status', 'toolbar'].flatMap((name) => {
      const area = part(game, name);
      const texts = [...area.querySelectorAll('*')]
        .filter((node) => boxOf(node).width > 1 && boxOf(node.parentElement!).width > 1)
        .flatMap((node) => [...node.childNodes].filter((child) => child instanceof Text));
      return texts.flatMap((node) =>
        [...node.data.matchAll(/[^\s-]+/g)].map(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const box = range as unknown as Element;
          return { word, box, node, within: node.parentElement!.closest('button') ?? area };
        }),
      );
    });
    expect(words.length).to.be.above(0);
    return words.flatMap(({ word, box, node, within }) => [
      ...([...box.getClientRects()].filter(({ width }) => width).length > 1
        ? [`${word} is split`]
        : []),
      ...(isInside(box, within) && isInside(box, game) ? [] : [`${word} is cut`]),
      ...words
        .filter((other) => other.node !== node && overlaps(box, other.box))
        .map((other) => `${word} runs into ${other.word}`),
    ]);
  }

  for (const language of sampleOf(['de', 'en', 'es', 'fr'])) {
    it(`in ${language}, from 320 px up`, async () => {
      if (language !== 'en') await import(`/dist/locales/${language}.js`);
      const game = await mount(`lang="${language}" variant="klondike" day="2026-12-23"`);
      const steps = {
        daily: () => {},
        'with an offer': () => arrange(game, ALL_IN_ORDER, 'klondike-draw-three'),
      };
      for (const [state, enter] of Object.entries(steps)) {
        await enter();
        await settle(game);
        for (const [width, height] of [...PHONES, [780, 620], [1100, 700]]) {
          game.style.cssText = `width:${width}px;height:${height}px;--solitaire-font:'DejaVu Sans'`;
          const faults = wordFaults(game).filter(
            (fault) => state !== 'with every tool' || !/runs/.test(fault),
          );
          expect(faults, `${state} at ${width}`).to.eql([]);
        }
      }
    });
  }
});

describe('messages and notices', () => {
  const LONG = '2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H';

  it('keep off the cards that a refusal is about', async () => {
    for (const screen of PHONES) {
      const game = await mountAt(
        { columns: ['KC', 'KD', 'KH', LONG, '9C', '9D', '9H'] },
        sized(screen),
      );
      await clickCard(game, 'tableau-3');
      const covered = cardsIn(game, 'tableau-3').filter((card) =>
        overlaps(card, part(game, 'message')),
      );
      expect(covered.length, `${screen}`).to.equal(0);
      game.remove();
    }
  });

  it('say that a game is stuck without covering a card, or the spot just pressed', async () => {
    for (const screen of PHONES) {
      const game = await mountAt(LAST_TURN, sized(screen));
      const { x, y } = pointOf(part(game, 'stock'));
      await clickCard(game, 'stock');
      await until(() => has(game, 'notice'));
      await settle(game);
      const notice = part(game, 'notice');
      const { left, top, right, bottom } = boxOf(notice);
      expect(
        parts(game, 'card').filter((card) => overlaps(card, notice)).length,
        `${screen}`,
      ).to.equal(0);
      expect(Math.max(left - x, x - right, top - y, y - bottom), `${screen}`).to.be.above(20);
      expect(isInside(notice, game)).to.equal(true);
      game.remove();
    }
  });

  it('point a newcomer to the rules without covering a card', async () => {
    for (const screen of PHONES) {
      const game = await mount(`variant="forty-thieves" seed="1" no-storage ${sized(screen)}`);
      await touchGame(game);
      await frames();
      const covered = parts(game, 'card').filter((card) => overlaps(card, part(game, 'tip')));
      expect(covered.length, `${screen}`).to.equal(0);
      game.remove();
    }
  });
});

describe('a paused game', () => {
  it('shows no card, and no count of them', async () => {
    const game = await mountAt(MID_GAME);
    await press(game, 'Pause');
    const shown = ['card', 'pile', 'waste-count', 'stock-count'].flatMap((name) =>
      parts(game, name),
    );
    expect(shown.filter((node) => boxOf(node).width).length).to.equal(0);
    await press(game, 'Resume');
    expect(boxOf(topOf(game, 'waste')).width).to.be.above(0);
  });
});
