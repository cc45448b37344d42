import { expect, nextFrame } from '@open-wc/testing';
import { deal, fromLayout, isWon } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { move } from '../support/arrange.js';
import { loadDeals } from '../support/deals.js';
import { keyboard } from '../support/input.js';
import { scaled } from '../support/scale.js';
import { watch } from './support/events.js';
import { tap } from './support/gestures.js';
import { mount, mountAt, settle, until } from './support/page.js';
import {
  buttonNames,
  dialogTitle,
  figures,
  has,
  message,
  part,
  press,
  spoken,
  statistics,
  textOf,
} from './support/parts.js';
import { MAIN_GAMES, play, shortestWin } from './support/positions.js';
import { cardsThatAre, expectShown, pilesThatAre } from './support/table.js';

describe('a hint', () => {
  it('shows and announces its move, until the position changes', async () => {
    const game = await mountAt({ columns: ['KS QS JS'], rest: 'home' });
    await press(game, 'Hint');
    await until(() => has(game, 'hinted'));
    expect(await game.hint()).to.eql({ verdict: 'winnable', move: move('t0>f3') });
    await settle(game);
    expect(cardsThatAre(game, 'hinted')).to.eql(['JS', 'TS']);
    expect(pilesThatAre(game, 'hinted')).to.eql(['foundation-3']);
    expect([message(game), spoken(game)]).to.eql(
      Array(2).fill('Hint: Jack of spades to Foundation 4.'),
    );
    await tap(game, 'tableau-0');
    expect([has(game, 'hinted'), game.layout.tableau[0].up]).to.eql([false, ['KS', 'QS']]);
  });

  it('draws an arrow from the card to its place, however the host has sized the game', async () => {
    const game = await mountAt({ columns: ['KS QS JS'], rest: 'home' });
    await game.hint();
    for (const style of ['', 'width: 340px; transform: scale(0.8)']) {
      game.style.cssText = style;
      await settle(game);
      for (let frames = 0; frames < 2; frames++) await nextFrame();
      const line = part(game, 'hint-move').querySelector('path')!;
      const [, x1, y1, x2, y2] = /M(\S+) ([^Q]+)Q\S+ \S+ (\S+) ([^M]+)/.exec(
        line.getAttribute('d')!,
      )!;
      const pilesAtEnds = [
        [x1, y1],
        [x2, y2],
      ].map(([x, y]) => {
        const point = new DOMPoint(+x, +y).matrixTransform(line.getScreenCTM()!);
        return game
          .shadowRoot!.elementFromPoint(point.x, point.y)!
          .closest<HTMLElement>('[data-pile]')!.dataset.pile;
      });
      expect(pilesAtEnds).to.eql(['tableau-0', 'foundation-3']);
    }
  });

  for (const variant of MAIN_GAMES) {
    it(`followed by another and another, wins ${variant}`, async function () {
      this.timeout(600_000);
      const game = await mount('no-storage');
      const { layout, moves } = await shortestWin(variant);
      game.load(layout);
      // Hints lead through the last part of the line, or at full scale through all of it.
      for (const next of moves.slice(0, -scaled(moves.length))) game.move(next);
      const seen = new Set<string>();
      for (let hint = await game.hint(); hint.move; hint = await game.hint()) {
        expect(seen.has(JSON.stringify(game.layout)), 'a position came again').to.equal(false);
        seen.add(JSON.stringify(game.layout));
        game.move(hint.move);
      }
      expect(isWon(fromLayout(game.layout))).to.equal(true);
    });
  }

  it('is called a guess when the solver cannot decide', async () => {
    const game = await mount('variant="forty-thieves" seed="guess"');
    // Time flies, so the search runs out of it on any machine.
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + (skipped += 1000);
    const hint = await game.hint().finally(() => Reflect.deleteProperty(performance, 'now'));
    await settle(game);
    expect(hint.verdict).to.equal('unknown');
    expect(message(game)).to.match(/^Only a guess: /);
    expect(buttonNames(game)).not.to.include('Show me');
    expect(game.move(hint.move!)).to.equal(true);
  });

  it('is dropped when the position changes first', async () => {
    const game = await mount('seed="a"');
    const hint = game.hint();
    play(game, 's>w');
    expect(await hint).to.eql({ verdict: 'unknown', move: null });
    await settle(game);
    expect([has(game, 'hinted'), message(game)]).to.eql([false, '']);
  });
});

describe('a lost game', () => {
  /** A winnable deal of Three's Company, thrown away by turning the whole stock. */
  async function throwAway() {
    const game = await mount();
    const { layout } = await shortestWin('threes-company');
    game.load(layout);
    play(game, ...Array(80).fill('s>w'));
    await settle(game);
    return game;
  }

  it('is not mentioned until the player asks, who is then offered the way back', async () => {
    const game = await throwAway();
    expect(has(game, 'notice')).to.equal(false);
    expect(await game.hint()).to.eql({ verdict: 'unwinnable', move: null });
    await settle(game);
    expect(textOf(part(game, 'notice'))).to.contain('This game can no longer be won.');
    expect(spoken(game)).to.match(/It could still be won \d+ moves ago/);
    expect(has(game, 'hinted')).to.equal(false);

    await press(game, 'Go back');
    await expectShown(game);
    expect(has(game, 'notice')).to.equal(false);
    expect((await game.hint()).verdict).to.equal('winnable');
    expect(game.redo()).to.equal(true);
  });

  it('is said never to have been winnable, when that is so', async () => {
    const deals = await loadDeals('threes-company');
    const game = await mount();
    game.load(deals.find(({ verdict }) => verdict === 'unwinnable')!.layout);
    play(game, 's>w');
    await game.hint();
    await settle(game);
    expect(textOf(part(game, 'notice'))).to.contain('This deal could never be won.');
    expect(buttonNames(game, 'notice')).to.eql(['Close', 'New game']);
    await press(game, 'Close');
    expect(has(game, 'notice')).to.equal(false);
  });
});

describe('“Show me”', () => {
  it('plays the line to a win that is marked, and kept out of the statistics', async () => {
    const game = await mountAt({ columns: ['KS | QS', 'KH'], rest: 'home' });
    const heard = watch(game);
    await game.hint();
    await press(game, 'Show me');
    expect(textOf(part(game, 'question-dialog'))).to.contain('will not count as a win');
    await press(game, 'Show me', 'dialog');
    expect(await heard.first('win')).to.include({ assisted: true });
    expect(heard.of('move').map(({ cause }) => cause)).to.eql(Array(3).fill('show-me'));
    await settle(game);
    expect(dialogTitle(game)).to.equal('That is how it is won');
    expect(await statistics(game)).to.include({ Played: '0', Won: '0' });
  });

  for (const way of ['its button', 'Escape']) {
    it(`is stopped by ${way}`, async () => {
      const game = await mount();
      game.load((await shortestWin('thumb-and-pouch')).layout);
      await game.hint();
      await press(game, 'Show me');
      await press(game, 'Show me', 'dialog');
      await until(() => game.save().moves.length > 1);
      if (way === 'Escape') await keyboard.press('Escape');
      else await press(game, 'Stop');
      const { layout } = game;
      // Timers fire in order, so a move still pending would come before this one.
      await new Promise((resolve) => setTimeout(resolve, 500));
      await expectShown(game, layout);
      expect(buttonNames(game)).not.to.include('Stop');
    });
  }
});

describe('winnable and daily deals', () => {
  const isWinnable = async (variant: string, seed: string | null) =>
    (await solve(deal(variant, seed!), { timeLimitMs: 30_000 })).verdict === 'winnable';

  it('are all that a winnable element deals', async () => {
    const game = await mount('winnable');
    for (let round = 0; round < scaled(20); round++) {
      const { seed } = game.save();
      expect(await isWinnable('threes-company', seed), `${seed}`).to.equal(true);
      game.newGame();
    }
  });

  it('are the same for everyone on a day, unless there is a seed', async () => {
    const [first, second] = [await mount('daily'), await mount('daily no-storage')];
    expect(first.layout).to.eql(second.layout);
    expect(await isWinnable('threes-company', first.save().seed)).to.equal(true);
    expect((await mount('daily seed="mine"')).save().seed).to.equal('mine');
  });

  it('come from the menu too, and a daily win starts a daily streak', async () => {
    const game = await mount('variant="thumb-and-pouch"');
    await press(game, 'Menu');
    await press(game, 'Daily deal');
    expect(game.layout).to.eql((await mount('variant="thumb-and-pouch" daily hidden')).layout);
    const { moves } = await solve(fromLayout(game.layout), { timeLimitMs: 30_000 });
    for (const step of moves) game.move(step);
    await settle(game);
    expect(figures(game)).to.include({ 'Daily streak': '1' });
  });
});
