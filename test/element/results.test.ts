import { expect } from '@open-wc/testing';
import { deal, type Move } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { move } from '../support/arrange.js';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { clickCard, outlastDoubleTap } from './support/gestures.js';
import { mount, mountAt, settle, tag, until, type Game } from './support/page.js';
import { figures, message, part, press, textOf, togglePreference } from './support/parts.js';
import { LAST_CARD, play } from './support/positions.js';

const VARIANT = 'thumb-and-pouch';

async function firstSeedThatIs(verdict: string, variant = VARIANT) {
  for (let seed = 1; ; seed++) {
    const result = await solve(deal(variant, seed));
    if (result.verdict === verdict) return { seed, moves: (result as { moves: Move[] }).moves };
  }
}

describe('“Show me”', () => {
  async function askToBeShown(game: Game) {
    await game.hint();
    await press(game, 'Show me');
  }

  it('warns first, and costs nothing when the player thinks better of it', async () => {
    const { seed, moves } = await firstSeedThatIs('winnable');
    const game = await mount(`variant="${VARIANT}" seed="${seed}"`);
    const heard = watch(game);
    await askToBeShown(game);
    expect(textOf(part(game, 'question-dialog'))).to.contain('will not count as a win');
    await press(game, 'Cancel');
    expect(game.state.moveCount).to.equal(0);
    for (const step of moves) game.move(step);
    expect(heard.of('win')[0]).to.include({ assisted: false });
  });

  const waysBack: Record<string, (frame: Frame) => unknown> = {
    Undo: ({ game }) => {
      while (game.undo());
    },
    Restart: ({ game }) => game.restart(),
    'another game, a reload and the same seed': async (frame) => {
      const { seed } = frame.game.state;
      frame.game.newGame();
      await frame.reload();
      frame.game.newGame(seed!);
    },
    'a record from before it': ({ game }) =>
      game.load({ ...game.save(), moves: [], assisted: false }),
  };
  for (const [way, goBack] of Object.entries(waysBack)) {
    it(`leaves its mark on the deal, even after ${way}`, async () => {
      const { seed, moves } = await firstSeedThatIs('winnable');
      const frame = await Frame.open(SCRIPT + tag(`variant="${VARIANT}" seed="${seed}"`));
      await askToBeShown(frame.game);
      await press(frame.game, 'Show me', 'question-dialog');
      await goBack(frame);
      const heard = watch(frame.game);
      for (const step of moves) frame.game.move(step);
      expect(heard.of('win')[0]).to.include({ assisted: true });
      expect(frame.game.statistics()).to.include({ won: 0 });
    });
  }
});

describe('ticking “Winnable deals only”', () => {
  it('replaces an untouched random deal with one that can be won', async () => {
    const game = await mount(`variant="${VARIANT}"`);
    const { seed } = game.state;
    await togglePreference(game, 'Winnable deals only');
    await until(() => game.state.seed && game.state.seed !== seed);
    const solution = await solve(deal(VARIANT, game.state.seed!), { timeLimitMs: Infinity });
    expect(solution.verdict).to.equal('winnable');
  });

  it('does so after the tab has been reloaded too', async () => {
    const frame = await Frame.open(SCRIPT + tag(`variant="${VARIANT}"`));
    await press(frame.game, 'New game');
    await frame.reload();
    const { seed } = frame.game.state;
    await togglePreference(frame.game, 'Winnable deals only');
    await until(() => frame.game.state.seed && frame.game.state.seed !== seed);
  });

  it('leaves a game with a move in it, and a deal that was asked for by name', async () => {
    const game = await mount(`variant="${VARIANT}" no-storage`);
    play(game, 's>w');
    await togglePreference(game, 'Winnable deals only');
    expect(game.state.moveCount).to.equal(1);
    game.remove();
    const { seed } = await firstSeedThatIs('unwinnable', 'threes-company');
    const named = await mount(`variant="threes-company" seed="${seed}"`);
    await togglePreference(named, 'Winnable deals only');
    expect(named.state.seed).to.equal(`${seed}`);
  });
});

describe('a win', () => {
  it('keeps its time when it is undone and redone', async () => {
    const game = await mountAt(LAST_CARD);
    game.load({ ...game.save(), elapsedMs: 59_900 });
    const heard = watch(game);
    play(game, 't0>f3');
    await settle(game);
    const shown = figures(game);
    game.undo();
    await outlastDoubleTap();
    game.redo();
    await settle(game);
    expect([game.state.elapsedMs, figures(game)]).to.eql([heard.of('win')[0].elapsedMs, shown]);
  });
});

describe('the 20,001st move', () => {
  it('is refused with a reason, and Undo makes room', async () => {
    const game = await mount('variant="klondike" seed="long" no-storage');
    const pass = [...Array(24).fill(move('s>w')), move('w>s:24')];
    game.load({ ...game.save(), moves: Array(800).fill(pass).flat() });
    await clickCard(game, 'stock');
    expect([game.state.moveCount, message(game)]).to.eql([
      20_000,
      'This game has as many moves as can be saved. Undo some, or start again.',
    ]);
    await keyboard.press('z', 'z', 'd');
    expect(game.state.moveCount).to.equal(19_999);
  });
});
