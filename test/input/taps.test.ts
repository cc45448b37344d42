import { expect } from '@open-wc/testing';
import { legalMoves } from '../../src/engine.js';
import { watch } from '../element/support/events.js';
import { clickCard, gripOf, letGo, outlastDoubleTap, tap } from '../element/support/gestures.js';
import { arrange, mountAt, settle, until, type Game } from '../element/support/page.js';
import { has, message, part, textOf, togglePicking } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import { boxOf, cardsThatAre, expectShown, topOf } from '../element/support/table.js';
import { arrange as positionOf } from '../support/arrange.js';
import { can, mouse } from '../support/input.js';

let game: Game;
const moveCount = () => game.save().moves.length;
const column = (index: number) => game.layout.tableau[index].up;

beforeEach(async () => {
  game = await mountAt(MID_GAME);
});

describe('a tap', () => {
  it('plays a card to its best place: home, then a column, then an empty one', async () => {
    await tap(game, 'tableau-2');
    await tap(game, 'waste');
    await tap(game, 'tableau-3', 3);
    expect(game.layout.foundations[0]).to.eql(['AH']);
    expect([column(5), column(4)]).to.eql([
      ['QS', 'JD'],
      ['9S', '8D', '7C'],
    ]);
    await expectShown(game);
  });

  it('tells a newcomer how to choose, the first time there was a choice', async () => {
    await tap(game, 'tableau-0');
    expect(column(1)).to.eql(['8H', '7S']);
    expect(message(game)).to.contain('hold it and then tap the place');
  });

  it('says so when the card has nowhere to go', async () => {
    await arrange(game, { columns: ['9C', '9D', '9H', '9S', '7C', '7D', '7H'] });
    await tap(game, 'tableau-0');
    expect([message(game), moveCount()]).to.eql(['The 9 of clubs has nowhere to go.', 0]);
  });

  it('only picks up a foundation’s card, and a tap on bare table puts it back', async () => {
    await arrange(game, { ...MID_GAME, home: 'AS' });
    await tap(game, 'foundation-0');
    expect(cardsThatAre(game, 'selected')).to.eql(['AS']);
    await mouse.click({ x: 400, y: boxOf(game).bottom - 10 });
    await settle(game);
    expect([has(game, 'selected'), moveCount()]).to.eql([false, 0]);
  });

  it('from assistive technology, which has no press, plays the card', async () => {
    topOf(game, 'tableau-2').click();
    part(game, 'stock').click();
    expect([game.layout.foundations[0], game.layout.waste.at(-1)]).to.eql([['AH'], '4S']);
  });

  it('stays a tap when the page is too busy to hear the release in time', async () => {
    const { x, y } = gripOf(game, 'tableau-2');
    // Made together, so that they carry the times of a quick tap.
    const [press, release] = ['pointerdown', 'pointerup'].map(
      (type) => new PointerEvent(type, { clientX: x, clientY: y, bubbles: true, composed: true }),
    );
    topOf(game, 'tableau-2').dispatchEvent(press);
    await until(() => has(game, 'selected'));
    topOf(game, 'tableau-2').dispatchEvent(release);
    expect(game.layout.foundations[0]).to.eql(['AH']);
  });
});

describe('repeated clicks', () => {
  for (const count of [2, 3]) {
    it(`play one card, not those it uncovers, when there are ${count}`, async () => {
      await arrange(game, { waste: 'AC AD AH', columns: ['9C'] });
      await mouse.click(gripOf(game, 'waste'), { count });
      await settle(game);
      expect([game.layout.waste, has(game, 'selected')]).to.eql([['AC', 'AD'], false]);
      await expectShown(game);
    });
  }

  it('each turn a card of the stock', async () => {
    const { length } = game.layout.stock;
    await mouse.click(part(game, 'stock'), { count: 3 });
    await mouse.click(part(game, 'stock'), { count: 2 });
    await expectShown(game);
    expect([moveCount(), textOf(part(game, 'stock-count'))]).to.eql([5, `${length - 5}`]);
  });
});

describe('the empty stock', () => {
  it('makes it plain that there is no redeal', async () => {
    await arrange(game, { ...MID_GAME, stock: '', rest: 'waste' });
    await clickCard(game, 'stock');
    expect(message(game)).to.equal('The stock is empty, and there is no redeal.');
    expect(textOf(part(game, 'status'))).to.contain('No redeal');
  });

  it('turns the waste over where the rules allow, and counts the redeals left', async () => {
    await arrange(game, { ...MID_GAME, stock: '', rest: 'waste' }, 'chinaman');
    expect(textOf(part(game, 'status'))).to.contain('1 redeal left');
    await clickCard(game, 'stock');
    await outlastDoubleTap();
    await clickCard(game, 'stock');
    expect([game.layout.waste.length, game.layout.redealsUsed]).to.eql([3, 1]);
    expect(textOf(part(game, 'status'))).to.contain('No redeal');
    await expectShown(game);
  });
});

describe('choosing the place without dragging', () => {
  it('works by holding the card, then tapping the place', async () => {
    await mouse.move(gripOf(game, 'tableau-0'));
    await mouse.down();
    await until(() => has(game, 'selected'));
    await letGo(game);
    expect(cardsThatAre(game, 'selected')).to.eql(['7S']);
    await clickCard(game, 'tableau-4');
    expect(column(4)).to.eql(['7S']);
  });

  (can.otherButtons ? it : it.skip)('works by a right click, then a tap', async () => {
    await mouse.click(gripOf(game, 'tableau-0'), { button: 'right' });
    await mouse.click(gripOf(game, 'stock'), { button: 'right' });
    await mouse.click(gripOf(game, 'tableau-2'), { button: 'middle' });
    await settle(game);
    expect([cardsThatAre(game, 'selected'), moveCount()]).to.eql([['7S'], 0]);
    await clickCard(game, 'tableau-6');
    expect(column(6)).to.eql(['8C', '7S']);
  });

  it('reaches every legal move once Pick is on', async () => {
    const sketch = { ...MID_GAME, home: 'AS' };
    const moves = legalMoves(positionOf('thumb-and-pouch', sketch));
    await arrange(game, sketch);
    await togglePicking(game);
    const heard = watch(game);
    for (const { from, to, count } of moves) {
      await clickCard(game, from, count);
      if (from !== 'stock') await clickCard(game, to);
      game.undo();
    }
    expect(heard.of('move').map(({ from, to, count }) => ({ from, to, count }))).to.eql(moves);
  });

  it('lets go of the card at a tap on itself or on a wrong place', async () => {
    await togglePicking(game);
    for (const place of ['tableau-0', 'tableau-5'] as const) {
      await clickCard(game, 'tableau-0');
      await clickCard(game, place);
      expect([has(game, 'selected'), moveCount()]).to.eql([false, 0]);
    }
  });
});
