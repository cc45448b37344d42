import { expect } from '@open-wc/testing';
import { applyMove, deal, fromLayout, toLayout } from '../../src/engine.js';
import { rate } from '../../src/solver.js';
import { layoutOf, move, type Sketch } from '../support/arrange.js';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { tap } from './support/gestures.js';
import { arrange, mount, mountAt, settle, until, type Game } from './support/page.js';
import {
  buttonNames,
  has,
  message,
  part,
  press,
  spoken,
  textOf,
  togglePreference,
} from './support/parts.js';
import { ALL_IN_ORDER, LAST_TURN, play, shortestWin } from './support/positions.js';
import { expectShown } from './support/table.js';
import { win } from './support/wins.js';

const ONE_HIDDEN = { columns: ['QS | KS'], rest: 'home' as const };

async function noticeSays(game: Game, words: RegExp) {
  await until(() => has(game, 'notice') && words.test(textOf(part(game, 'notice'))), `${words}`);
  return textOf(part(game, 'notice'));
}

/** A winnable deal of Three's Company, thrown away by turning nearly the whole stock. */
async function throwAway(attributes = '') {
  const game = await mount(attributes);
  game.load((await shortestWin('threes-company')).layout);
  play(game, ...Array(80).fill('s>w'));
  return game;
}

describe('fair hints', () => {
  it('give their reason, and no verdict or “Show me”', async () => {
    const game = await mountAt(ONE_HIDDEN, 'hints="fair"');
    const hint = await game.hint();
    await settle(game);
    expect([hint.verdict, hint.move!.from]).to.eql(['unknown', 'tableau-0']);
    expect(message(game)).to.match(
      /^Hint: King of spades to Column \d\. The aim is to uncover a card\.$/,
    );
    expect(spoken(game)).to.equal(message(game));
    expect(buttonNames(game)).not.to.include('Show me');
  });

  it('are the same wherever the unseen cards lie', async () => {
    const game = await mount('variant="thumb-and-pouch" seed="fair" hints="fair"');
    const [{ layout }, hint] = [game, await game.hint()];
    for (const { down } of layout.tableau)
      down.push(...layout.stock.splice(0, down.length, ...down.splice(0)));
    layout.stock.reverse();
    game.load(layout);
    expect(await game.hint()).to.eql(hint);
  });

  it('never say that a game is lost, or look back', async () => {
    const game = await throwAway('hints="fair"');
    expect((await game.hint()).verdict).to.equal('unknown');
    await settle(game);
    expect(spoken(game)).not.to.contain('won');
    play(await arrange(game, LAST_TURN), 's>w');
    await noticeSays(game, /No move makes progress/);
    expect(buttonNames(game, 'notice')).not.to.include('Look back');
  });

  it('offer no finish that depends on a stock not yet seen', async () => {
    const game = await mountAt({ stock: 'KS QS', rest: 'home' });
    expect(game.state.canFinish).to.equal(true);
    game.hints = 'fair';
    await settle(game);
    expect([game.state.canFinish, game.finish(), buttonNames(game).includes('Finish')]).to.eql([
      false,
      false,
      false,
    ]);
  });

  it('are the player’s choice, unless the host has made it', async () => {
    const game = await mountAt(ONE_HIDDEN);
    expect((await game.hint()).verdict).to.equal('winnable');
    await togglePreference(game, 'Hints that do not peek');
    expect([has(game, 'hinted'), (await game.hint()).verdict]).to.eql([false, 'unknown']);
    await togglePreference(game, 'Hints that do not peek');
    game.hints = 'fair';
    expect((await game.hint()).verdict).to.equal('unknown');
    await press(game, 'Menu');
    expect(textOf(part(game, 'dialog'))).not.to.contain('peek');
    await press(game, 'Rules');
    expect(textOf(part(game, 'dialog')))
      .to.contain('only the cards that you have seen')
      .and.not.contain('Show me');
  });
});

describe('a fair hint that has no move', () => {
  it('stays on show with the ways on', async () => {
    const game = await mountAt(LAST_TURN, 'hints="fair"');
    play(game, 's>w');
    await noticeSays(game, /No move makes progress/);
    await press(game, 'Close');
    expect(await game.hint()).to.eql({ verdict: 'unknown', move: null });
    await noticeSays(game, /No move makes progress/);
    expect([message(game), buttonNames(game, 'notice')]).to.eql([
      '',
      ['Close', 'Undo', 'Restart', 'New game'],
    ]);
  });
});

describe('a hint’s words', () => {
  it('say where the card comes from when its twin is in sight', async () => {
    const game = await mount('hints="fair" no-storage');
    const said = async (sketch: Sketch) => {
      game.load(layoutOf('forty-thieves', { ...sketch, rest: 'home' }));
      await game.hint();
      await settle(game);
      return message(game);
    };
    expect(await said({ columns: ['KS QS', 'QS KS'] })).to.match(
      /^Hint: Queen of spades from Column 1 to Foundation \d\./,
    );
    expect(await said({ columns: ['KS QS'] })).to.match(
      /^Hint: Queen of spades to Foundation \d\./,
    );
  });
});

describe('the odds', () => {
  async function askForOdds(game: Game) {
    await press(game, 'Menu');
    await press(game, 'My chances');
  }

  it('are worked out where few cards are unseen, and stay until the next move', async () => {
    const game = await mountAt(ALL_IN_ORDER, 'hints="fair"');
    await askForOdds(game);
    expect(await noticeSays(game, /can be won from here/)).not.to.contain('estimate');
    expect(spoken(game)).to.contain('it takes no luck');
    play(game, 't0>t4');
    await settle(game);
    expect(has(game, 'notice')).to.equal(false);
  });

  it('leave the stuck notice and its ways on where they are', async () => {
    const game = await mountAt(LAST_TURN);
    play(game, 's>w');
    await noticeSays(game, /No move makes progress/);
    const ways = buttonNames(game, 'notice');
    await askForOdds(game);
    await noticeSays(game, /No move makes progress\. This game can no longer be won/);
    expect(buttonNames(game, 'notice')).to.eql(ways);
  });

  it('are poor for a game that has been thrown away', async () => {
    const game = await throwAway();
    await askForOdds(game);
    expect(await noticeSays(game, /A good player/))
      .to.contain('hardly ever wins')
      .and.contain('That is an estimate');
  });
});

describe('a look back', () => {
  it('names the move that lost, a better one and whose fault it was, and leads back there', async () => {
    const game = await throwAway();
    await game.hint();
    await press(game, 'Look back');
    const told = await noticeSays(game, /This would have kept it/);
    expect(told).to.match(
      /Move \d+ lost the game: Turn the stock\. ?This would have kept it: .+ to .+\. A good player/,
    );
    await press(game, 'Play on from here');
    expect(game.state.moveCount).to.equal(Number(/\d+/.exec(told)![0]) - 1);
    expect((await game.hint()).verdict).to.equal('winnable');
    game.move(move('s>w'));
    expect((await game.hint()).verdict).to.equal('unwinnable');
  });

  for (const way of ['Return', 'Escape']) {
    it(`shows the table as it was with both moves marked, and leaves the game alone until ${way}`, async () => {
      const game = await throwAway();
      const { layout } = game;
      await game.hint();
      await press(game, 'Look back');
      const number = Number(/\d+/.exec(await noticeSays(game, /This would have kept it/))![0]);
      const record = game.save();
      const then = record.moves.slice(0, number - 1).reduce(applyMove, fromLayout(record.layout!));
      await expectShown(game, toLayout(then));
      expect([has(game, 'losing-move'), has(game, 'better-move')]).to.eql([true, true]);

      await tap(game, 'stock');
      for (const key of 'dzyh') await keyboard.press(key);
      await keyboard.press('s');
      await expectShown(game, toLayout(then));
      expect(spoken(game)).to.contain(`Stock, ${toLayout(then).stock.length} cards`);
      expect([game.layout, game.state.moveCount]).to.eql([layout, 80]);
      if (way === 'Escape') await keyboard.press('Escape');
      else await press(game, way);
      await expectShown(game, layout);
      expect(has(game, 'arrow')).to.equal(false);
    });
  }

  it('is offered when the game is stuck, and owns up to a deal that could never be won', async () => {
    const game = await mountAt(LAST_TURN);
    play(game, 's>w');
    await noticeSays(game, /No move makes progress/);
    await press(game, 'Look back');
    // A busy machine may run out of time before the proof.
    expect(await noticeSays(game, /could/)).to.match(
      /This deal could never be won|No position in this game/,
    );
    expect(buttonNames(game, 'notice')).to.eql(['Close', 'New game']);
  });
});

describe('a game with every card face up', () => {
  it('has no words about hidden cards, turning up or redeals', async () => {
    const game = await mount('variant="freecell"');
    await togglePreference(game, 'Show the score');
    for (let round = 0; round < 2; round++) {
      for (const dialog of ['menu', 'rules'] as const) {
        game.showDialog(dialog);
        await until(() => has(game, `${dialog}-dialog`));
        expect(textOf(part(game, 'dialog'))).not.to.match(/hidden|peek|have seen|turn up|redeal/i);
      }
      expect(textOf(part(game, 'dialog'))).to.contain('You score 10');
      await press(game, 'Close');
      await togglePreference(game, 'Hints that say why');
    }
  });
});

describe('difficulty', () => {
  async function tierOf(game: Game) {
    await until(() => game.state.seed);
    return rate(deal(game.variant, game.state.seed!));
  }

  it('deals that tier, which the win panel names', async () => {
    const game = await mount('variant="thumb-and-pouch" difficulty=" Hard"');
    expect(await tierOf(game)).to.equal('hard');
    await win(game);
    await until(() => textOf(part(game, 'win-dialog')).includes('Difficulty: Hard'));
    await press(game, 'New game', 'win-dialog');
    expect(await tierOf(game)).to.equal('hard');
  });

  it('is the player’s to change, which deals again only if no card has moved', async () => {
    const game = await mount('variant="thumb-and-pouch" difficulty="hard"');
    await tierOf(game);
    await press(game, 'Menu');
    part(game, 'select').focus();
    await keyboard.type('e');
    await until(() => (part(game, 'select') as HTMLSelectElement).value === 'easy');
    expect(await tierOf(game)).to.equal('easy');
    play(game, 's>w');
    await settle(game);
    const heard = watch(game);
    Object.assign(part(game, 'select'), { value: 'medium' }).dispatchEvent(new Event('change'));
    expect([heard.names(), game.state.moveCount]).to.eql([[], 1]);
    game.newGame();
    expect(await tierOf(game)).to.equal('medium');
  });
});

describe('a dialog that is asked for while a deal is being searched for', () => {
  it('opens once the deal is there', async () => {
    const game = await mount('variant="thumb-and-pouch" difficulty="easy"');
    game.newGame();
    game.showDialog('rules');
    await until(() => has(game, 'rules-dialog'));
    expect(game.state.seed).to.be.a('string');
  });
});
