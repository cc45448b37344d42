import { expect } from '@open-wc/testing';
import { dailySeed, isWon, replay, scoreOf } from '../../src/engine.js';
import type { Sketch } from '../support/arrange.js';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { drag, tap } from './support/gestures.js';
import { arrange, mount, settle, until, type Game } from './support/page.js';
import { focused, has, message, part, press, spoken, textOf } from './support/parts.js';
import { play } from './support/positions.js';
import { expectShown } from './support/table.js';
import { win } from './support/wins.js';

const KING_TO_THREE = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S';
const SPIDER_ENDING: Sketch = { columns: [KING_TO_THREE, '2S', 'AS'], rest: 'home' };
const ENDING: Sketch = { columns: ['KS QH', 'KH QS'], rest: 'home' };
const deadEnd = (columns: string): Sketch => ({ columns: columns.split(' '), rest: 'hidden' });

/** For each game, a position that can finish itself, and one in which no move helps. */
const GAMES: Record<string, [ending: Sketch, stuck: Sketch]> = {
  'klondike-draw-three': [ENDING, deadEnd('9C 9D 9H 9S 7C 7D 7H')],
  freecell: [
    ENDING,
    {
      cells: 'KS KH KD KC',
      columns: [...'SHDC'].flatMap((suit) =>
        ['7* J* Q*', '8* T* 9*'].map((cards) => cards.replaceAll('*', suit)),
      ),
      rest: 'home',
    },
  ],
  'spider-one-suit': [SPIDER_ENDING, deadEnd('9S 9S 9S 9S 9S 7S 7S 7S 7S 7S')],
  'spider-two-suits': [SPIDER_ENDING, deadEnd('9S 9S 9S 9H 9H 7S 7S 7S 7H 7H')],
  spider: [SPIDER_ENDING, deadEnd('9S 9S 9C 9H 9D 7S 7S 7C 7H 7D')],
};

async function keys(game: Game, ...chords: string[]) {
  if (!game.shadowRoot!.activeElement) part(game, 'board').focus();
  await keyboard.press(...chords);
  await settle(game);
}

for (const [variant, [ending, stuck]] of Object.entries(GAMES)) {
  describe(variant, () => {
    const open = (attributes = '') => mount(`variant="${variant}" ${attributes}`);

    it('gives both kinds of hint, and resumes with its history', async () => {
      const game = await open('seed="2"');
      for (const hints of ['solver', 'fair'] as const) {
        game.hints = hints;
        const { move } = await game.hint();
        await settle(game);
        expect(message(game)).to.match(
          hints === 'fair' ? /^Hint: .+\. .+\.$/ : /^(Hint|Only a guess): /,
        );
        expect([has(game, 'hinted'), game.move(move!)]).to.eql([true, true]);
      }
      game.remove();
      const again = await open('seed="2"');
      await expectShown(again, game.layout);
      expect([again.undo(), again.undo(), again.undo()]).to.eql([true, true, false]);
    });

    it('finishes itself, to a win that is counted and can be checked', async () => {
      const game = await arrange(await open(), ending, variant);
      const heard = watch(game);
      await press(game, 'Finish');
      const { record, score } = await heard.first('win');
      await settle(game);
      expect([isWon(replay(record)), scoreOf(record), has(game, 'win-dialog')]).to.eql([
        true,
        score,
        true,
      ]);
      expect(game.statistics()).to.include({ played: 1, won: 1 });
    });

    it('says when it is stuck', async () => {
      const game = await arrange(await open(), stuck, variant);
      await until(() => has(game, 'notice'));
      expect(textOf(part(game, 'notice'))).to.contain('No move makes progress.');
    });

    it('has daily and winnable deals at once', async () => {
      const game = await open('day="2027-03-10" winnable');
      expect(game.state).to.include({ day: '2027-03-10', seed: dailySeed(variant, '2027-03-10') });
      if (!variant.startsWith('spider')) await win(game);
      game.newGame();
      expect(game.state.seed).to.be.a('string');
    });
  });
}

describe('playing FreeCell', () => {
  const dealOne = (attributes = '') => mount(`variant="freecell" seed="1" ${attributes}`);

  it('by taps and drags, through the cells', async () => {
    const game = await dealOne();
    const heard = watch(game);
    await tap(game, 'tableau-5');
    expect(spoken(game)).to.contain('3 of diamonds to Cell 1. Uncovered 2 of clubs.');
    await drag(game, 't5>c3');
    await tap(game, 'tableau-5');
    await tap(game, 'cell-3');
    await drag(game, 'c0>c1');
    expect(message(game)).to.equal('Cards do not move between cells.');
    await drag(game, 'f0>c2');
    expect(message(game)).to.equal('Cards do not come back from a foundation.');
    expect(heard.moves()).to.eql(['t5>c0', 't5>c3', 't5>f0', 'c3>f0']);
    await expectShown(game);
  });

  it('by keys, with a word for those that do not apply', async () => {
    const game = await dealOne();
    await keys(game, 'd');
    expect(spoken(game)).to.equal('This game has no stock.');
    await keys(game, 'w');
    expect(textOf(part(game, 'dialog'))).to.contain('This game has no waste.');
    await keys(game, 'Escape', '?');
    expect(textOf(part(game, 'dialog')))
      .to.contain('Go to a column')
      .and.not.match(/stock|waste/);
    await keys(game, 'Escape', '1', 'Enter', 'ArrowUp');
    expect(focused(game)).to.match(/^(Cell|Foundation) \d, empty/);
    await keys(game, 'Escape', '6', 'q', 's');
    expect(spoken(game)).to.contain('Cell 1, 1 card: 3 of diamonds.');
    expect(textOf(part(game, 'board'))).not.to.match(/undefined|redeal|See waste/);
  });

  it('with auto-play', async () => {
    const game = await dealOne('auto-play');
    play(game, 't5>c0', 't5>c1');
    expect(game.layout.foundations.flat().sort()).to.eql(['2C', 'AC', 'AS']);
  });

  it('is told how many cards there is room to move', async () => {
    const columns = ['QH JS', 'KS', 'KH', 'KD', 'KC QS', 'QD QC', 'JH JD', 'JC'];
    const game = await arrange(
      await dealOne(),
      { columns, cells: 'TS TH TD TC', rest: 'home' },
      'freecell',
    );
    await drag(game, 't0>t1:2');
    expect(message(game)).to.contain('There is room to move only 1 card.');
    await arrange(game, { columns, cells: 'TS TH TD TC', rest: 'home' }, 'freecell');
    await tap(game, 'tableau-0', 2);
    expect(message(game)).to.contain('There is room to move only 1 card.');
  });
});

describe('playing Spider', () => {
  it('deals a row by a tap or a key, and says so', async () => {
    const game = await mount('variant="spider" seed="row"');
    const heard = watch(game);
    await tap(game, 'stock');
    expect(spoken(game)).to.match(
      /^Dealt a card to each column: (\w+ of \w+, ){9}\w+ of \w+\. 40 left\.$/,
    );
    await keys(game, 'd', '0');
    expect(heard.moves()).to.eql(['s>t0:10', 's>t0:10']);
    expect(game.shadowRoot!.activeElement!.getAttribute('data-pile')).to.equal('tableau-9');
    expect(game.state.score).to.equal(498);
    await expectShown(game);
  });

  it('refuses a deal over an empty column, and a run of mixed suits', async () => {
    const columns = ['9S 8H', 'TS', 'KS KS KH KH KC KC KD KD'];
    const sketch: Sketch = { columns, stock: '2S 2S 2H 2H 2C 2C 2D 2D 3S 3S', rest: 'hidden' };
    const game = await arrange(await mount(), sketch, 'spider');
    await tap(game, 'stock');
    expect(message(game)).to.equal('Fill every empty column before you deal.');
    await keys(game, '1', 'ArrowUp', 'Enter');
    expect([message(game), game.state.moveCount]).to.eql(['Those cards are not a run.', 0]);
  });

  it('sends a whole run home as part of the move, and undo brings it back', async () => {
    const sketch: Sketch = {
      columns: [`KH | ${KING_TO_THREE}`, '2S', 'AS', 'QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH'],
      rest: 'home',
    };
    const game = await arrange(await mount(), sketch, 'spider-two-suits');
    await drag(game, 't1>t0');
    const { layout } = game;
    await tap(game, 'tableau-2');
    expect(spoken(game)).to.match(
      /Ace of spades to Column 1\. A complete run goes to Foundation \d\. Uncovered King of hearts\./,
    );
    await expectShown(game);
    await press(game, 'Undo');
    await expectShown(game, layout);
  });
});

describe('playing Klondike with a draw of three', () => {
  it('turns three, plays only the top one, and redeals', async () => {
    const sketch: Sketch = { columns: ['9C', '8S', '6C'], stock: '5D AH 7H 2S', rest: 'hidden' };
    const game = await arrange(await mount(), sketch, 'klondike-draw-three');
    await tap(game, 'stock');
    expect(spoken(game)).to.contain('Turned 2 of spades, 7 of hearts, Ace of hearts. 1 left.');
    await tap(game, 'waste');
    await drag(game, 'w>t1');
    await keys(game, 'd', 'd');
    expect(spoken(game)).to.contain('The waste is the stock again.');
    expect([game.layout.stock, game.layout.tableau[1].up]).to.eql([
      ['5D', '2S'],
      ['8S', '7H'],
    ]);
    await expectShown(game);
  });
});
