import { expect } from '@open-wc/testing';
import { deal, toLayout } from '../../src/engine.js';
import { GAMES } from '../support/random-play.js';
import { watch } from './support/events.js';
import { add, mount, ready, settle, tag } from './support/page.js';
import { has, message } from './support/parts.js';
import { play } from './support/positions.js';
import { expectShown } from './support/table.js';

const dealt = (variant: string, seed: string | number) => toLayout(deal(variant, seed));

describe('the variant attribute', () => {
  it('is Three’s Company when absent', async () => {
    const game = await mount();
    expect([game.variant, game.layout.variant]).to.eql(['threes-company', 'threes-company']);
    expect(game.getAttributeNames()).to.eql([]);
  });

  it('takes any letter case, surrounding space, underscores and display names', async () => {
    const game = await mount();
    const spellings = {
      ' THUMB-AND-POUCH ': 'thumb-and-pouch',
      "Three's Company": 'threes-company',
      thumb_and_pouch: 'thumb-and-pouch',
      'Three’s Company': 'threes-company',
      'Thumb & Pouch': 'thumb-and-pouch',
      '': 'threes-company',
    };
    for (const [spelling, id] of Object.entries(spellings)) {
      game.setAttribute('variant', spelling);
      expect(game.layout.variant, spelling).to.equal(id);
    }
  });

  it('starts the game that it is changed to', async () => {
    const game = await mount('seed="a"');
    const heard = watch(game);
    for (const variant of GAMES.toReversed()) {
      game.setAttribute('variant', variant);
      await expectShown(game, dealt(variant, 'a'));
    }
    expect(heard.of('deal').map(({ variant }) => variant)).to.eql(GAMES.toReversed());
  });

  it('goes back to the default when removed', async () => {
    const game = await mount('variant="klondike"');
    game.removeAttribute('variant');
    expect([game.variant, game.layout.variant]).to.eql(['threes-company', 'threes-company']);
  });

  it('lists the known games in the widget when it names none of them', async () => {
    const heard = watch();
    const game = await mount('variant="canfield"');
    for (const word of ['canfield', ...GAMES.filter((id) => id !== 'chinaman')])
      expect(message(game)).to.contain(word);
    expect(heard.names()).to.eql(['game-error']);
    expect(heard.of('game-error')[0]).to.include({ code: 'unknown-variant', variant: 'canfield' });
    expect(has(game, 'card')).to.equal(false);
  });

  it('leaves the methods safe while it is unknown, and recovers when corrected', async () => {
    const game = await mount('variant="canfield"');
    const stock = { from: 'stock', to: 'waste', count: 1 } as const;
    expect([game.move(stock), game.undo(), game.redo(), game.finish()]).not.to.include(true);
    expect(await game.hint()).to.eql({ verdict: 'unknown', move: null });
    expect(() => game.save()).to.throw('canfield');
    expect(() => game.newGame()).to.throw('canfield');
    game.variant = 'klondike';
    await expectShown(game);
    expect(game.move(stock)).to.equal(true);
  });

  it('shows markup in a name as text', async () => {
    const game = await mount();
    game.variant = '<img src=x id=injected>';
    await settle(game);
    expect(message(game)).to.contain('<img src=x id=injected>');
    expect(game.shadowRoot!.querySelectorAll('img').length).to.equal(0);
  });
});

describe('the seed attribute', () => {
  it('gives the engine’s deal', async () => {
    await expectShown(await mount('seed="autumn"'), dealt('threes-company', 'autumn'));
  });

  it('counts a number as its text, zero included', async () => {
    const game = await mount();
    game.seed = 0;
    expect(game.layout).to.eql(dealt('threes-company', '0'));
    expect(game.save().seed).to.equal('0');
  });

  it('leaves the deal random when absent', async () => {
    const [first, second] = [await mount(), await mount()];
    expect(first.layout).not.to.eql(second.layout);
    expect(first.layout).to.eql(dealt('threes-company', first.save().seed!));
  });

  it('does nothing when it or the variant is set to the same value again', async () => {
    const game = await mount('variant="klondike" seed="7"');
    play(game, 's>w');
    const heard = watch(game);
    game.setAttribute('seed', '7');
    game.seed = 7;
    game.variant = 'Klondike';
    await settle(game);
    expect([heard.names(), game.save().moves.length]).to.eql([[], 1]);
  });

  it('deals once when it changes together with the variant', async () => {
    const game = await mount();
    const heard = watch(game);
    Object.assign(game, { variant: 'deuces', seed: 'b' });
    await settle(game);
    expect(heard.of('deal')).to.eql([{ variant: 'deuces', seed: 'b', resumed: false, day: null }]);
  });

  it('is refused past 256 characters, with a playable game in its place', async () => {
    const heard = watch();
    const game = await mount(`seed="${'x'.repeat(257)}"`);
    expect(heard.of('game-error').map(({ code }) => code)).to.eql(['bad-seed']);
    expect(heard.of('game-error')[0].message).to.contain('256');
    await expectShown(game);
    game.seed = 'x'.repeat(256);
    expect(game.save().seed).to.equal(game.seed);
  });
});

describe('the other attributes', () => {
  const properties = {
    daily: 'daily',
    winnable: 'winnable',
    'four-color': 'fourColor',
    'no-toolbar': 'noToolbar',
    'no-storage': 'noStorage',
  } as const;

  it('each have a camelCase property that follows them both ways', async () => {
    const game = await mount();
    for (const [attribute, property] of Object.entries(properties)) {
      game.toggleAttribute(attribute);
      expect(game[property], property).to.equal(true);
      await settle(game);
      game[property] = false;
      await settle(game);
      expect(game.hasAttribute(attribute), attribute).to.equal(false);
    }
    Object.assign(game, { storageKey: 'mine', theme: 'paper', games: 'all' });
    await settle(game);
    const reflected = ['storage-key', 'theme', 'games'].map((name) => game.getAttribute(name));
    expect(reflected).to.eql(['mine', 'paper', 'all']);
  });

  it('leave a game in progress alone when they only change its look', async () => {
    const game = await mount();
    play(game, 's>w');
    const { layout } = game;
    Object.assign(game, { theme: 'midnight', fourColor: true, noToolbar: true, winnable: true });
    await expectShown(game, layout);
    expect(has(game, 'toolbar')).to.equal(false);
  });

  it('report an unknown theme, and play on', async () => {
    const heard = watch();
    await expectShown(await mount('theme="neon"'));
    expect(heard.of('game-error').map(({ code }) => code)).to.eql(['unknown-theme']);
    expect(heard.of('game-error')[0].message).to.match(/neon.*felt, paper, midnight, blend/);
  });

  it('work on an element that a script creates', async () => {
    const game = document.createElement('solitaire-game');
    Object.assign(game, { variant: 'chinaman', seed: 3 });
    const heard = watch(game);
    add().append(game);
    await expectShown(await ready(game), dealt('chinaman', 3));
    expect(heard.names()).to.eql(['deal']);
  });

  it('are carried by a clone', async () => {
    const holder = add(tag('variant="klondike" seed="twin"'));
    const clone = holder.appendChild(holder.querySelector('solitaire-game')!.cloneNode());
    await expectShown(await ready(clone as never), dealt('klondike', 'twin'));
  });
});

describe('a switch', () => {
  it('is off when it says so, in the words that people use', async () => {
    for (const word of ['false', 'No', ' off ', '0']) {
      const game = await mount(`variant="klondike" loading="eager" show-score="${word}"`);
      expect(has(game, 'score'), word).to.equal(false);
    }
  });

  it('takes `false` as React gives it, through a property with the attribute’s name', async () => {
    const game = await mount('variant="klondike"');
    for (const [value, isShown] of [
      [false, false],
      [undefined, true],
      ['false', false],
      ['', true],
    ]) {
      game['show-score'] = value;
      await settle(game);
      expect(has(game, 'score'), `${value}`).to.equal(isShown);
    }
  });
});
