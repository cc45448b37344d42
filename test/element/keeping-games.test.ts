import { expect } from '@open-wc/testing';
import { dailySeed } from '../../src/engine.js';
import { fixtureJson } from '../support/fixtures.js';
import { can, keyboard, setViewport, touch } from '../support/input.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { gripOf, outlastDoubleTap } from './support/gestures.js';
import { add, mount, mountAt, ready, settle, tag, until, type Game } from './support/page.js';
import {
  buttonNames,
  click,
  dialogTitle,
  field,
  has,
  part,
  press,
  textOf,
  openChooser,
} from './support/parts.js';
import { LAST_CARD, play } from './support/positions.js';
import { fillStorage } from './support/storage.js';

const turn = (game: Game, times: number) => play(game, ...Array(times).fill('s>w'));

describe('a game with moves in it', () => {
  (can.touch ? it : it.skip)('outlives a tap that comes as the stuck notice does', async () => {
    await setViewport({ width: 667, height: 375 });
    try {
      const game = await mount('style="position:fixed;inset:0;height:100%"');
      game.load(await fixtureJson('one-move-from-stuck.json'));
      await settle(game);
      const next = gripOf(game, 'tableau-4');
      await touch.tap(gripOf(game, 'waste'));
      await until(() => has(game, 'notice'));
      await outlastDoubleTap();
      await touch.tap(next);
      await settle(game);
      expect([game.state.seed, dialogTitle(game)]).to.eql(['46', '']);
      expect(game.state.moveCount).to.be.at.least(43);
    } finally {
      await setViewport({ width: 800, height: 600 });
    }
  });

  const savedGames = (game: Game) =>
    buttonNames(game, 'dialog').filter((name) => /\d moves?$/.test(name));

  for (const tool of ['New game', 'Restart']) {
    it(`is brought back after ${tool} by one press, and so is the streak`, async () => {
      const game = await mountAt(LAST_CARD);
      play(game, 't0>f3');
      game.newGame('kept');
      turn(game, 2);
      game.undo();
      await press(game, tool);
      expect([dialogTitle(game), game.state.canRedo, game.statistics().streak]).to.eql([
        '',
        false,
        0,
      ]);
      await press(game, 'Bring it back', 'tip');
      expect(game.state).to.include({ seed: 'kept', moveCount: 1, canRedo: true });
      expect(game.statistics()).to.include({ played: 2, streak: 1 });
    });
  }

  it('is brought back from the menu, once the message has gone', async () => {
    const game = await mount('variant="klondike" seed="kept"');
    turn(game, 7);
    await press(game, 'New game');
    turn(game, 3);
    await press(game, 'Menu');
    expect(textOf(part(game, 'dialog'))).to.contain('Games given up');
    await press(game, savedGames(game)[0], 'dialog');
    expect(game.state).to.include({ seed: 'kept', moveCount: 7 });
  });

  const waysOut: Record<string, (game: Game) => Promise<unknown>> = {
    'the daily deal': async (game) => {
      await press(game, 'Menu');
      await press(game, 'Daily deal', 'dialog');
    },
    'a day in the calendar': async (game) => {
      game.showDialog('calendar');
      await settle(game);
      await click(game, part(game, 'day'));
    },
    'a typed seed': async (game) => {
      await openChooser(game);
      await click(game, field(game, 'Play a code, link or seed'));
      await keyboard.press('a', 'Enter');
    },
  };
  for (const [way, leave] of Object.entries(waysOut)) {
    it(`is not given up for ${way}, even with its moves undone`, async () => {
      const game = await mount('variant="klondike" seed="kept"');
      turn(game, 1);
      game.undo();
      await leave(game);
      expect(game.state.seed).not.to.equal('kept');
      await press(game, 'Menu');
      expect(textOf(part(game, 'dialog')))
        .to.contain('Unfinished')
        .and.not.contain('given up');
      await press(game, savedGames(game)[0], 'dialog');
      expect(game.state).to.include({ seed: 'kept', canRedo: true });
    });
  }

  it('is listed with all the others, a few at a time', async () => {
    const game = await mount('variant="klondike"');
    for (let seed = 0; seed <= 30; seed++) turn(Object.assign(game, { seed }), 1);
    await press(game, 'Menu');
    const counts = [savedGames(game).length];
    for (const left of [27, 2]) {
      await press(game, `Show more (${left})`);
      counts.push(savedGames(game).length);
    }
    expect(counts).to.eql([3, 28, 30]);
  });

  it('is not offered where the host allows no other deal', async () => {
    const other = await mount('variant="klondike" seed="other" id="elsewhere"');
    turn(other, 1);
    other.remove();
    const game = await mount('variant="klondike" seed="contest" disable="new"');
    await press(game, 'Menu');
    expect(savedGames(game)).to.eql([]);
  });

  it('is cleared from a crowded shelf only after a backup is offered and a question asked', async () => {
    const game = await mount('variant="klondike" seed="model"');
    turn(game, 1);
    const stored = localStorage.getItem('solitaire-game:games:klondike:model')!;
    const long = stored.replace(
      /"moves":"\w+"/,
      `"moves":"${`${'YZ'.repeat(24)}24ZY`.repeat(200)}"`,
    );
    for (let index = 0; index < 100; index++) {
      localStorage.setItem(
        `solitaire-game:games:klondike:${index}`,
        long.replace('"id":"', `"id":"${index}`),
      );
    }
    const count = () => game.exportData().saves.length;
    expect(count()).to.equal(101);
    turn(game, 1);
    await settle(game);
    expect(buttonNames(game, 'tip')).to.include('Save to a file');
    await press(game, 'Clear the oldest', 'tip');
    expect(count()).to.equal(101);
    await press(game, 'Clear the oldest', 'question-dialog');
    expect([has(game, 'tip'), game.state.moveCount]).to.eql([false, 2]);
    expect(count()).to.be.within(80, 90);
  });
});

describe('a reload', () => {
  const open = (attributes = '') => Frame.open(SCRIPT + tag(`variant="klondike" ${attributes}`));

  for (const attributes of ['seed="fixed"', 'daily', 'day="2026-01-05"']) {
    it(`resumes another game than the page’s own, under ${attributes}`, async () => {
      const frame = await open(attributes);
      await press(frame.game, 'New game');
      turn(frame.game, 7);
      const { seed } = frame.game.state;
      await frame.reload();
      expect(frame.game.state).to.include({ seed, moveCount: 7, day: null });
    });
  }

  it('opens a seed that the host has changed, with the old game one tap away', async () => {
    const frame = await open('seed="old" storage-key="post"');
    turn(frame.game, 3);
    await frame.visit(
      await Frame.serve(SCRIPT + tag('variant="klondike" seed="new" storage-key="post"')),
    );
    expect(frame.game.state).to.include({ seed: 'new', moveCount: 0 });
    turn(frame.game, 1);
    await press(frame.game, 'Menu');
    const unfinished = buttonNames(frame.game, 'dialog').find((name) => name.endsWith('3 moves'));
    await press(frame.game, unfinished!, 'dialog');
    expect(frame.game.state).to.include({ seed: 'old', moveCount: 3 });
  });

  it('keeps a pause, which the player can then end', async () => {
    const frame = await open();
    turn(frame.game, 1);
    await press(frame.game, 'Pause');
    const { elapsedMs } = frame.game.state;
    await frame.reload();
    expect(frame.game.state).to.include({ status: 'paused', elapsedMs });
    expect(frame.game.paused).to.equal(true);
    await press(frame.game, 'Resume', 'paused');
    expect(frame.game.state.status).to.equal('playing');
  });

  const choices: Record<string, (game: Game) => Promise<unknown>> = {
    Restart: async (game) => {
      turn(game, 1);
      await press(game, 'Restart');
    },
    'a typed seed': async (game) => {
      await openChooser(game);
      await click(game, field(game, 'Play a code, link or seed'));
      await keyboard.press('a', 'Enter');
      expect(game.state.seed).to.equal('a');
    },
    'a copy for a friend': async (game) => {
      await press(game, 'New game');
      await press(game, 'Menu');
      await press(game, 'Copy');
    },
    'the daily deal': async (game) => {
      await press(game, 'Menu');
      await press(game, 'Daily deal', 'dialog');
      expect(game.state.seed).to.equal(dailySeed('klondike', game.state.day!));
    },
  };
  for (const [choice, choose] of Object.entries(choices)) {
    for (const attributes of ['', 'seed="fixed"']) {
      it(`before any move keeps the deal of ${choice}, under <${attributes}>`, async () => {
        const frame = await open(attributes);
        await choose(frame.game);
        const { seed, day } = frame.game.state;
        await frame.reload();
        expect(frame.game.state).to.include({ seed, day, moveCount: 0 });
      });
    }
  }
});

describe('in a single-page app', () => {
  it('full storage is reported once, and a new element still has every move', async () => {
    const frame = await Frame.open(`${SCRIPT}<main>${tag('variant="klondike"')}</main>`);
    const heard = watch(frame.view);
    turn(frame.game, 2);
    fillStorage();
    await until(() => frame.view.localStorage.length === localStorage.length);
    turn(frame.game, 10);
    await settle(frame.game);
    expect(heard.of('game-error').map(({ code }) => code)).to.eql(['storage-full']);
    expect(textOf(part(frame.game, 'tip'))).to.contain('storage is full');
    frame.game.parentElement!.innerHTML = tag('variant="klondike"');
    expect((await ready(frame.game)).state.moveCount).to.equal(12);

    for (const key of Object.keys(localStorage)) {
      if (key.startsWith('filler')) localStorage.removeItem(key);
    }
    turn(frame.game, 1);
    await frame.reload();
    expect(frame.game.state.moveCount).to.equal(13);
  });

  const replacements: Record<string, (old: Game, next: Game) => unknown> = {
    'in one step': (old, next) => old.replaceWith(next),
    'just before the old one goes': (old, next) => {
      old.before(next);
      old.remove();
    },
    'while the old one fades out': async (old, next) => {
      add().append(next);
      await ready(next);
      old.remove();
    },
  };
  for (const [when, replace] of Object.entries(replacements)) {
    it(`an element that comes ${when} finds its save, time after time`, async () => {
      let game = await mount();
      for (let moveCount = 1; moveCount <= 3; moveCount++) {
        turn(game, 1);
        const next = document.createElement('solitaire-game');
        await replace(game, next);
        game = await ready(next);
        expect(game.state.moveCount).to.equal(moveCount);
      }
    });
  }

  it('two elements that are replaced together each find their own', async () => {
    const holder = add(tag().repeat(2));
    const games = () => [...holder.querySelectorAll('solitaire-game')];
    const old = games();
    for (const [index, game] of old.entries()) turn(await ready(game), index + 1);
    holder.insertAdjacentHTML('beforeend', tag().repeat(2));
    for (const game of old.reverse()) game.remove();
    await Promise.all(games().map(ready));
    expect(games().map(({ state }) => state.moveCount)).to.eql([1, 2]);
  });

  it('two tags that take the place of one by innerHTML find their own games', async () => {
    const holder = add(tag().repeat(2));
    const games = () => Promise.all([...holder.querySelectorAll('solitaire-game')].map(ready));
    for (const [index, game] of (await games()).entries()) turn(game, index + 1);
    const found = [];
    for (const count of [1, 2]) {
      holder.innerHTML = tag().repeat(count);
      found.push((await games()).map(({ state }) => state.moveCount));
    }
    expect(found).to.eql([[1], [1, 2]]);
  });

  it('a neighbour that is being played keeps its game when the other is taken away', async () => {
    const [first, second] = add(tag().repeat(2)).querySelectorAll('solitaire-game');
    turn(await ready(first), 1);
    turn(second, 2);
    first.remove();
    expect((await ready(second)).state.moveCount).to.equal(2);
  });
});
