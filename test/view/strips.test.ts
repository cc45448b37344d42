import { expect } from '@open-wc/testing';
import { BUILT_IN } from '../../src/games/all.js';
import { layoutFaults } from '../element/support/fit.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import { clickCard, drag } from '../element/support/gestures.js';
import { arrange, mount, settle, tag, type Game } from '../element/support/page.js';
import { click, parts } from '../element/support/parts.js';
import { faceUpIn, SCREENS, stripsOf, unreadable } from '../element/support/strips.js';
import { withLongestColumn } from '../element/support/strips.js';
import { boxOf, cardOn, cardsIn, expectShown } from '../element/support/table.js';
import { keyboard, mouse, setViewport } from '../support/input.js';

const ROUNDING = 0.05;

function resize(game: Game, [width, height]: number[]) {
  game.style.cssText = `width:${width}px;height:${height}px`;
}

function expectReadable(game: Game, cards: HTMLElement[], least: number, where: string) {
  expect(cards.length, where).to.be.above(1);
  expect(Math.min(...stripsOf(cards)), where).to.be.at.least(least - ROUNDING);
  expect(unreadable(cards), where).to.eql([]);
}

before(() => setViewport({ width: 1280, height: 900 }));

describe('in the longest column, every card shows its rank and suit in a strip of 20 px', () => {
  for (const { id, longestColumn } of BUILT_IN.filter(
    ({ longestColumn, group }) => longestColumn.up < 20 && group !== 'short',
  )) {
    it(id, async () => {
      const game = await mount();
      game.load(withLongestColumn(id));
      await settle(game);
      for (const screen of SCREENS) {
        resize(game, screen);
        // Nineteen strips of 20 px are more than 375 px.
        const least = Math.min(20, (screen[1] - 8) / longestColumn.up);
        expectReadable(game, faceUpIn(game, 'tableau-0'), least, `${screen}`);
        expect(layoutFaults(game), `${screen}`).to.eql([]);
      }
    });
  }

  it('as they do in a game that was played to such a column', async () => {
    const game = await mount();
    game.load(await (await fetch('/test/fixtures/long-column.json')).json());
    await settle(game);
    for (const screen of SCREENS) {
      resize(game, screen);
      expectReadable(game, faceUpIn(game, 'tableau-4'), 20, `${screen}`);
    }
  });

  it('and no picture shows in a strip', async () => {
    const game = await arrange(await mount(), { columns: ['KS QH JS TH'] });
    for (const screen of SCREENS) {
      resize(game, screen);
      faceUpIn(game, 'tableau-0').reduce((card, cover) => {
        const art = card.querySelector('[part~=card-art]')!;
        expect(boxOf(art).top, `${screen}`).to.be.at.least(boxOf(cover).top);
        return cover;
      });
    }
  });
});

describe('a game as wide as the window', () => {
  it('takes the window’s height, with nothing to scroll', async () => {
    const frame = await Frame.open(`<body style="margin:0">${SCRIPT}${tag()}`);
    for (const [width, height] of SCREENS) {
      Object.assign(frame.node.style, { width: `${width}px`, height: `${height}px` });
      frame.node.getBoundingClientRect();
      const { scrollHeight } = frame.view.document.documentElement;
      expect([Math.round(boxOf(frame.game).height), scrollHeight]).to.eql([height, height]);
    }
  });
});

describe('a Spider column of more than thirty cards', () => {
  const RUNS =
    '9H 8H 7H 6H 5H KD QD JD TD 9D 8D 7D 6D 5D JS TS 9S 8S 7S 6S KC QC JC TC 9C 8C 7C 6C 5C 4C 3C';

  async function mountSpider() {
    const columns = ['AS', '8S', `2C 3C 4C 5C 6C | ${RUNS}`, ...'8H 2H 3H 4H 2S 3S 4S'.split(' ')];
    columns[9] = `AH AH AD AD AC AC 2D 2D 3D | ${columns[9]}`;
    return arrange(await mount('style="width:667px;height:375px"'), { columns }, 'spider');
  }

  it('folds the inside of each run, and keeps its ends readable', async () => {
    const game = await mountSpider();
    const cards = faceUpIn(game, 'tableau-2');
    const whole = stripsOf(cards).flatMap((strip, at) => (strip > 19.9 ? cardOn(cards[at]) : []));
    expect(whole).to.eql('9H 5H KD 5D JS 6S KC 3C'.split(' '));
    expect(layoutFaults(game)).to.eql([]);
  });

  it('opens when a fold is pressed, so that the run can be split there', async () => {
    const game = await mountSpider();
    await clickCard(game, 'tableau-2', 5);
    expect(game.save().moves).to.eql([]);
    expectReadable(game, faceUpIn(game, 'tableau-2'), 20, 'opened');
    await drag(game, 't2>t3:5');
    expect(game.layout.tableau[3].up).to.eql('8H 7C 6C 5C 4C 3C'.split(' '));
    await expectShown(game);
  });

  it('has a handle of a finger’s size that opens it, until a hint or Escape', async () => {
    const game = await mountSpider();
    const handles = () => parts(game, 'column-handle').filter(({ clientHeight }) => clientHeight);
    for (const close of [() => keyboard.press('Escape'), () => game.hint()]) {
      const { width, height } = boxOf(handles()[0]);
      expect([handles().length, Math.min(width, height) >= 44]).to.eql([1, true]);
      await click(game, handles()[0]);
      expectReadable(game, faceUpIn(game, 'tableau-2'), 20, 'opened');
      game.hints = 'fair';
      await close();
      await expectShown(game);
      expect(handles()).to.have.length(1);
    }
    resize(game, [390, 1000]);
    expect(handles(), 'where the column fits').to.have.length(0);
  });

  it('closes at a press elsewhere, which plays nothing', async () => {
    const game = await mountSpider();
    await clickCard(game, 'tableau-2', 5);
    await mouse.click(cardsIn(game, 'stock')[0]);
    await expectShown(game);
    expect(game.save().moves).to.eql([]);
  });

  it('opens when the keyboard’s cursor enters a fold, and closes when it leaves', async () => {
    const game = await mountSpider();
    game.shadowRoot!.querySelector<HTMLElement>('.table [tabindex="0"]')!.focus();
    await keyboard.press('3', 'ArrowUp');
    await settle(game);
    expectReadable(game, faceUpIn(game, 'tableau-2'), 20, 'opened');
    await keyboard.press('5');
    await expectShown(game);
  });

  it('can be read at its very longest, with no run to fold, once it is opened', async () => {
    for (const screen of SCREENS) {
      const game = await mount();
      resize(game, screen);
      game.load(withLongestColumn('spider'));
      await settle(game);
      expect(layoutFaults(game), `${screen}`).to.eql([]);
      await clickCard(game, 'tableau-0', 60);
      const cards = faceUpIn(game, 'tableau-0');
      expect(cards.length).to.equal(78);
      expectReadable(game, cards, 20, `${screen}`);
      game.remove();
    }
  });
});
