import { expect } from '@open-wc/testing';
import { deal, toLayout } from '../../src/engine.js';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { built, mount, mountAt, settle, type Game } from './support/page.js';
import { click, field, fill, has, part, press, textOf, openChooser } from './support/parts.js';
import { LAST_CARD, play } from './support/positions.js';

describe('a list of games', () => {
  async function offeredBy(game: Game) {
    game.showDialog('menu');
    await settle(game);
    const menu = textOf(part(game, 'menu-dialog'));
    return ['Klondike', 'Deuces', 'Forty Thieves'].filter((name) => menu.includes(name));
  }

  for (const games of [
    'klondike; deuces',
    ' Klondike ,DEUCES, ',
    'klondike | deuces',
    'klondike\n\tdeuces',
    'Klondike, draw three, Deuces',
  ]) {
    it(`may be written as ${JSON.stringify(games)}`, async () => {
      const heard = watch();
      expect(await offeredBy(await mount(`games="${games}"`))).to.eql(['Klondike', 'Deuces']);
      expect(heard.of('game-error')).to.eql([]);
    });
  }

  it('has its typo named once, and the rest offered', async () => {
    const heard = watch();
    const game = await mount('games="klondike, dueces"');
    play(game, 's>w');
    game.theme = 'paper';
    expect(await offeredBy(game)).to.eql(['Klondike']);
    expect(heard.of('game-error').map(({ message }) => message)).to.have.length(1);
    expect(heard.of('game-error')[0].message).to.match(/"dueces".*deuces/);
  });
});

describe('the text “false”', () => {
  const FLAGS =
    'daily winnable deal-links four-color show-score auto-play paused no-toolbar no-storage'.split(
      ' ',
    );
  const propertyOf = (name: string) => name.replace(/-(.)/, (_, letter) => letter.toUpperCase());

  function expectAllOff(game: Game) {
    play(game, 's>w');
    expect(game.state).to.include({ day: null, status: 'playing' });
    expect([has(game, 'toolbar'), has(game, 'score')]).to.eql([true, false]);
    expect(Object.keys(localStorage).join()).to.contain(':games:');
  }

  for (const text of ['false', ' False ']) {
    it(`switches every option off, written as "${text}"`, async () => {
      const game = await mount(
        `variant="klondike" ${FLAGS.map((name) => `${name}="${text}"`).join(' ')}`,
      );
      expect(FLAGS.filter((name) => game[propertyOf(name)] !== false)).to.eql([]);
      expectAllOff(game);
    });
  }

  it('does so as a property too, and in an attribute that was on', async () => {
    const game = await mount(`variant="klondike" ${FLAGS.join(' ')}`);
    for (const [index, name] of FLAGS.entries()) {
      if (index % 2) game.setAttribute(name, 'false');
      else game[propertyOf(name)] = 'false';
    }
    await settle(game);
    expectAllOff(game);
  });

  it('is the only text that does', async () => {
    for (const text of ['', 'true', 'no-toolbar', ' ']) {
      expect(has(await mount(`no-toolbar="${text}"`), 'toolbar'), text).to.equal(false);
    }
  });
});

describe('a seed', () => {
  for (const seed of [' 42 ', '"42"', 'a  b', 'deuces:7', 'https://x']) {
    it(`such as ${JSON.stringify(seed)} is played again from what the menu shows`, async () => {
      const game = await mount(`variant="klondike" seed='${seed}'`);
      await press(game, 'Menu');
      const shown = field(game, 'This deal').value;
      game.newGame();
      await openChooser(game);
      const box = field(game, 'Play a code, link or seed');
      await click(game, box);
      fill(box, ` ${shown} `);
      await keyboard.press('Enter');
      expect(game.layout).to.eql(toLayout(deal('klondike', seed)));
    });
  }

  for (const blank of ['', '  ']) {
    it(`that is the blank "${blank}" does not outrank daily`, async () => {
      expect((await mount(`seed="${blank}" daily`)).state.day).to.match(/^\d{4}-/);
    });
  }
});

describe('load()', () => {
  it('takes a win’s whole detail, and JSON text as a file may hold it', async () => {
    const game = await mountAt(LAST_CARD);
    const heard = watch(game);
    play(game, 't0>f3');
    const [detail] = heard.of('win');
    const json = JSON.stringify(detail.record, null, 2);
    for (const input of [detail, JSON.stringify(detail), json, `\ufeff${json}\r\n`]) {
      game.newGame();
      game.load(input);
      expect(game.state.status).to.equal('won');
    }
  });

  it('says what it was given in their place', async () => {
    const game = await mount();
    expect(() => game.load('{"version":')).to.throw('is not JSON');
    expect(() => game.load(game.exportData() as never)).to.throw('importData()');
    expect(() => game.load(game.state as never)).to.throw('no moves or tableau');
  });
});

describe('input past its limit', () => {
  const huge = 'a-1 '.repeat(250_000);

  const LIMITS = {
    variant: 200,
    seed: 256,
    day: 40,
    'time-zone': 100,
    difficulty: 100,
    theme: 100,
    hints: 100,
    lang: 100,
    games: 2000,
    disable: 2000,
    'storage-key': 2000,
    'card-images': 100_000,
  };
  for (const [name, limit] of Object.entries(LIMITS)) {
    it(`in ${name} is reported once, in a short message that gives the limit`, async () => {
      const heard = watch();
      const game = await mount(`${name}="${huge}"`);
      if (name !== 'variant') play(game, 's>w');
      await settle(game);
      const messages = heard.of('game-error').map(({ message }) => message);
      expect(messages).to.have.length(1);
      expect(messages[0]).to.contain(`at most ${limit} `).and.have.length.below(200);
      expect(JSON.stringify(localStorage).length).to.be.below(5000);
    });
  }

  it('in id does not reach storage, where it would spoil a backup', async () => {
    const game = await mount(`id="${huge}"`);
    play(game, 's>w');
    expect(JSON.stringify(localStorage).length).to.be.below(5000);
    game.importData(game.exportData());
  });

  it('in a method throws, gives the limit, and leaves the game', async () => {
    const game = await mount('seed="kept"');
    const record = game.save();
    const calls: [number, () => unknown][] = [
      [200, () => game.load({ ...record, variant: huge })],
      [200, () => game.load({ ...game.layout, variant: huge })],
      [256, () => game.load({ ...record, seed: huge })],
      [20_000, () => game.load({ ...record, moves: Array(1e6) })],
      [8_000_000, () => game.load(`{${huge.repeat(9)}`)],
      [200_000, () => game.load(huge)],
      [10_000_000, () => game.importData(huge.repeat(11))],
      [50000, () => game.importData({ ...game.exportData(), saves: Array(1e6) })],
      [256, () => game.newGame(huge)],
      [200, () => game.statistics(huge)],
      [100, () => built.SolitaireGame.defineText(huge, {})],
      [10_000, () => built.SolitaireGame.defineText('xx', { undo: huge })],
    ];
    for (const [limit, call] of calls) {
      expect(call, `${call}`).to.throw(new RegExp(`^.{0,99}at most ${limit}\\b.{0,99}$`));
    }
    expect(game.move({ from: huge, to: huge, count: 1 } as never)).to.equal(false);
    expect(game.save()).to.eql(record);
  });
});
