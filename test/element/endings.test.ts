import { expect } from '@open-wc/testing';
import { layoutOf, type Sketch } from '../support/arrange.js';
import { watch } from './support/events.js';
import { clickCard, drag } from './support/gestures.js';
import { arrange, mount, mountAt, settle, type Game } from './support/page.js';
import { buttonNames, dialogTitle, figures, has, press, spoken } from './support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, LAST_TURN, play } from './support/positions.js';
import { expectShown } from './support/table.js';

describe('auto-finish', () => {
  it('is offered, wins, and is taken back by one undo', async () => {
    const game = await mountAt(ALL_IN_ORDER);
    const heard = watch(game);
    expect(spoken(game)).to.contain('The game can finish itself now.');
    await press(game, 'Finish');
    expect(await heard.first('win')).to.include({ assisted: false, moveCount: 6 });
    expect(heard.of('move').map(({ cause }) => cause)).to.eql(Array(6).fill('auto-finish'));
    await expectShown(game);
    await press(game, 'Undo');
    await expectShown(game, layoutOf('thumb-and-pouch', ALL_IN_ORDER));
    expect(dialogTitle(game)).to.equal('');
  });

  it('is not offered while a needed card is buried in the waste', async () => {
    const game = await mountAt({ columns: ['KS'], waste: 'JS QS', rest: 'home' });
    expect(buttonNames(game)).not.to.include('Finish');
    expect(game.finish()).to.equal(false);
    await drag(game, 'w>t1');
    expect(buttonNames(game)).to.include('Finish');
  });

  it('stops when a listener takes over', async () => {
    const game = await mountAt(ALL_IN_ORDER);
    const heard = watch(game);
    game.addEventListener('move', ({ detail }) => detail.moveCount === 2 && game.newGame('next'));
    game.finish();
    await heard.first('deal');
    // Timers fire in order, so a move still pending would come before this one.
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(heard.names()).to.eql(['move', 'move', 'deal']);
  });
});

describe('the win panel', () => {
  it('goes with an undo, and comes back with the last card', async () => {
    const game = await mountAt(LAST_CARD);
    play(game, 't0>f3');
    await press(game, 'Undo');
    expect(dialogTitle(game)).to.equal('');
    await press(game, 'Redo');
    expect(dialogTitle(game)).to.equal('You won!');
  });

  it('gives the score, and offers the next game', async () => {
    const game = await mountAt(LAST_CARD);
    await drag(game, 't0>f3');
    expect(figures(game)).to.include({ Moves: '1', Streak: '1' });
    expect(spoken(game)).to.equal('King of spades to Foundation 4. You won!');
    await press(game, 'New game', 'win-dialog');
    expect([dialogTitle(game), game.layout.stock.length]).to.eql(['', 24]);
    await expectShown(game);
  });
});

describe('being stuck', () => {
  /** Gives a verdict on the game time to arrive, by waiting for a later one on another game. */
  async function outwait() {
    const other = await mountAt(LAST_TURN, 'hidden no-storage');
    const heard = watch(other);
    play(other, 's>w');
    await heard.first('stuck');
  }

  async function getStuck(): Promise<Game> {
    const game = await mountAt(LAST_TURN);
    const heard = watch(game);
    await clickCard(game, 'stock');
    expect(await heard.first('stuck')).to.include({ moveCount: 1 });
    await settle(game);
    return game;
  }

  it('is reported and announced, with undo, restart and a new game on offer', async () => {
    const game = await getStuck();
    expect(spoken(game)).to.contain('No move makes progress.');
    const offered = ['Undo', 'Look back', 'Restart', 'New game', 'Close'];
    expect(buttonNames(game, 'notice')).to.have.members(offered);
  });

  for (const [way, stockSize] of Object.entries({
    Undo: 1,
    Close: 0,
    Restart: 1,
    'New game': 24,
  })) {
    it(`is left behind by ${way}, with no further question`, async () => {
      const game = await getStuck();
      await press(game, way, 'notice');
      expect([has(game, 'notice'), dialogTitle(game)]).to.eql([false, '']);
      expect(game.layout.stock).to.have.length(stockSize);
    });
  }

  it('is not what playing the last card with an empty stock is', async () => {
    const game = await mountAt({ stock: 'KS', rest: 'home' });
    const heard = watch(game);
    await clickCard(game, 'stock');
    await drag(game, 'w>f3');
    await outwait();
    expect([heard.names(), has(game, 'notice')]).to.eql([['move', 'move', 'win'], false]);
  });

  const kings = ['KC', 'KD', 'KH', 'KS'];
  const waysOn: [string, string, Sketch][] = [
    [
      'splitting a run',
      'thumb-and-pouch',
      { columns: ['9C', ...kings, '2C 7H 6S', '2D 7D'], home: '6H' },
    ],
    ['an empty column', 'thumb-and-pouch', { columns: ['9C', ...kings, '6S', '2D 7D'] }],
    [
      'taking a card back',
      'klondike',
      { columns: ['4C', ...kings, 'TS 6S', 'TD 9H 9D'], home: '5H' },
    ],
  ];
  for (const [way, variant, sketch] of waysOn) {
    it(`is not claimed when the only way on is ${way}`, async () => {
      const game = await mount();
      const heard = watch(game);
      await arrange(game, { ...sketch, rest: 'hidden' }, variant);
      await outwait();
      expect([heard.names(), has(game, 'notice')]).to.eql([['deal'], false]);
    });
  }

  it('is not eased by a hint that shuffles a card to and fro', async () => {
    const game = await mountAt({ columns: ['9C', ...kings, '2C 7H 6S', '2D 7D'], rest: 'hidden' });
    expect(await game.hint()).to.eql({ verdict: 'unwinnable', move: null });
    await settle(game);
    expect([has(game, 'hinted'), has(game, 'notice')]).to.eql([false, true]);
  });
});
