import { expect } from '@open-wc/testing';
import { drag, outlastDoubleTap, tap } from '../element/support/gestures.js';
import { arrange, mount, settle, until, type Game } from '../element/support/page.js';
import {
  click,
  dialogTitle,
  focused,
  has,
  message,
  nameOf,
  part,
  parts,
  spoken,
  textOf,
} from '../element/support/parts.js';
import { boxOf, cardsThatAre, expectShown, topOf } from '../element/support/table.js';
import { move, type Sketch } from '../support/arrange.js';
import { keyboard } from '../support/input.js';
import { SHORT_GAMES } from '../support/random-play.js';

const PYRAMID: Sketch = {
  columns: ['6S', '7S', 'KS'],
  stock: '2C 6H',
  waste: '9D 7H',
  rest: 'paired',
};
const PEAK: Sketch = {
  columns: ['2S |', '', '', 'KS', 'AS'],
  stock: '9C 9D',
  waste: 'QH',
  rest: 'waste',
};

const at = async (variant: string, sketch: Sketch) => arrange(await mount(), sketch, variant);
const movesOf = (game: Game) => game.save().moves;

async function type(game: Game, ...keys: string[]) {
  for (const key of keys) {
    await keyboard.press(key);
    await settle(game);
  }
}

describe('in Pyramid', () => {
  it('a King leaves on one tap, and a pair on two', async () => {
    const game = await at('pyramid', PYRAMID);
    await tap(game, 'tableau-2');
    await tap(game, 'tableau-1');
    expect(cardsThatAre(game, 'selected')).to.eql(['7S']);
    await tap(game, 'stock');
    expect(movesOf(game)).to.eql(['t2>f0', 't1+s'].map(move));
    expect(spoken(game)).to.equal(
      '7 of spades with 6 of hearts. Uncovered 2 of clubs. Uncovered 6 of spades.',
    );
    await expectShown(game);
    await drag(game, 'w+t0');
    await until(() => dialogTitle(game) === 'You won!');
  });

  it('the stock’s card can be dragged to an empty waste, but not onto a card that it misses', async () => {
    const game = await mount('variant="pyramid" seed="1"');
    await drag(game, 's>w');
    await drag(game, 's>w');
    expect(movesOf(game)).to.eql([move('s>w')]);
  });

  it('a tap on a card that does not match picks that one, and a covered card stays', async () => {
    const game = await at('pyramid', PYRAMID);
    await tap(game, 'tableau-1');
    await tap(game, 'waste');
    expect(cardsThatAre(game, 'selected')).to.eql(['7H']);
    topOf(game, 'tableau-0').click();
    await settle(game);
    expect([message(game), movesOf(game)]).to.eql(['That card is covered.', []]);
    expect(nameOf(topOf(game, 'tableau-0'))).to.equal('6 of spades, row 1, place 1, covered');
  });

  it('a tap on the stock picks its card, and only the button draws and redeals', async () => {
    const game = await at('pyramid', PYRAMID);
    await tap(game, 'stock');
    expect([cardsThatAre(game, 'selected'), movesOf(game)]).to.eql([['6H'], []]);
    await click(game, part(game, 'draw'));
    await click(game, part(game, 'draw'));
    expect(nameOf(part(game, 'draw'))).to.equal('Redeal');
    await outlastDoubleTap();
    await click(game, part(game, 'draw'));
    expect(movesOf(game)).to.eql(['s>w', 's>w', 'w>s:4'].map(move));
    await expectShown(game);
  });

  it('a hint to draw marks the button, and a hinted pair still takes two taps', async () => {
    const game = await at('pyramid', { columns: ['6S'], stock: '7C 2C', rest: 'paired' });
    await game.hint();
    await settle(game);
    expect(parts(game, 'hinted').map(nameOf)).to.eql(['Draw a card']);
    await click(game, part(game, 'draw'));
    await game.hint();
    await settle(game);
    expect(cardsThatAre(game, 'hinted')).to.eql(['6S', '7C']);
    await tap(game, 'tableau-0');
    expect(movesOf(game)).to.have.length(1);
  });

  it('the keys win it, and focus never rests on a place that has gone', async () => {
    const game = await at('pyramid', PYRAMID);
    part(game, 'board').focus();
    await type(game, '2', 'Enter');
    expect(focused(game)).to.equal('7 of spades');
    await type(game, 'Enter', 'Home', 'Enter', '1', 'Enter', 'Home', 'ArrowRight', 'Enter');
    expect(movesOf(game)).to.eql(['t2>f0', 't1+s', 't0+w'].map(move));
  });
});

describe('in TriPeaks', () => {
  it('one tap or Enter plays a card, and the run is shown until the stock is turned', async () => {
    const game = await at('tripeaks', PEAK);
    await tap(game, 'tableau-4');
    expect(message(game)).to.equal('The Ace of spades has nowhere to go.');
    await tap(game, 'tableau-3');
    expect(has(game, 'run-count')).to.equal(false);
    await type(game, '1', 'Enter');
    expect(textOf(part(game, 'run-count'))).to.equal('2 in a row');
    expect(spoken(game)).to.equal('Ace of spades to Waste. Uncovered 2 of spades. 2 in a row.');
    await expectShown(game);
    await tap(game, 'stock');
    expect(has(game, 'run-count')).to.equal(false);
    await drag(game, 't0>w');
    expect(message(game)).to.equal('Only an 8 or a 10 goes here.');
  });

  it('the end of the stock with no play left is a dead end', async () => {
    const game = await at('tripeaks', { ...PEAK, stock: '9C' });
    await tap(game, 'stock');
    await until(() => game.state.status === 'stuck');
  });
});

for (const variant of SHORT_GAMES) {
  for (const [width, height] of [
    [320, 480],
    [568, 280],
    [700, 560],
  ]) {
    it(`${variant} shows every rank, and can be hit, at ${width}×${height}`, async () => {
      const size = `style="width:${width}px;height:${height}px"`;
      const game = await mount(`variant="${variant}" seed="1" ${size}`);
      const stage = boxOf(game.shadowRoot!.querySelector('.stage')!);
      for (const card of [...parts(game, 'card face-up'), ...parts(game, 'draw')]) {
        const box = boxOf(card);
        const rank = boxOf(card.querySelector('[part~=card-rank]') ?? card);
        const onTop = game.shadowRoot!.elementFromPoint(rank.x + rank.width / 2, rank.bottom - 3);
        expect(card.contains(onTop), nameOf(card)).to.equal(true);
        expect(box.width, 'width').to.be.at.least(29);
        expect(box.left >= stage.left && box.right <= stage.right).to.equal(true);
        expect(box.top >= stage.top && box.bottom <= stage.bottom).to.equal(true);
      }
    });
  }
}

it('Vegas shows its score as money', async () => {
  const game = await mount('variant="klondike-vegas" seed="1"');
  expect(textOf(part(game, 'score'))).to.equal('-$52');
});
