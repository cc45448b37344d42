import { expect } from '@open-wc/testing';
import { isWon, replay } from '../../src/engine.js';
import { layoutOf } from '../support/arrange.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { drag } from './support/gestures.js';
import { add, mount, mountAt, ready, settle, tag, until } from './support/page.js';
import { has, statistics } from './support/parts.js';
import { LAST_CARD, MID_GAME, play } from './support/positions.js';
import { expectShown } from './support/table.js';

const identity = { variant: 'thumb-and-pouch', seed: null };
const once = { once: true };

describe('events', () => {
  it('describe each move, who made it, and each undo', async () => {
    const game = await mountAt(MID_GAME);
    const heard = watch(game);
    await drag(game, 't3>t4:2');
    game.undo();
    game.redo();
    play(game, 's>w');
    const run = { ...identity, from: 'tableau-3', to: 'tableau-4', count: 2, cards: ['8D', '7C'] };
    const turn = { ...identity, from: 'stock', to: 'waste', count: 1, cards: ['4S'] };
    expect(heard.events.map(({ type, detail }) => [type, detail])).to.eql([
      ['move', { ...run, cause: 'player', moveCount: 1 }],
      ['undo', { ...run, moveCount: 0 }],
      ['move', { ...run, cause: 'redo', moveCount: 1 }],
      ['move', { ...turn, cause: 'script', moveCount: 2 }],
    ]);
  });

  it('bubble out of a shadow root, with details that are plain JSON', async () => {
    const heard = watch(document);
    const root = add().attachShadow({ mode: 'closed' });
    root.innerHTML = tag('theme="neon"');
    const game = await ready(root.querySelector('solitaire-game')!);
    game.load(layoutOf('thumb-and-pouch', LAST_CARD));
    play(game, 't0>f3');
    game.undo();
    expect(new Set(heard.names())).to.have.keys('deal', 'game-error', 'move', 'win', 'undo');
    for (const { detail } of heard.events) {
      expect(detail).to.include.keys('variant', 'seed');
      expect(JSON.parse(JSON.stringify(detail))).to.eql(detail);
    }
  });

  it('fire after the position has changed', async () => {
    const game = await mountAt(MID_GAME);
    const wasteTops: unknown[] = [];
    const look = () => wasteTops.push(game.layout.waste.at(-1));
    for (const name of ['move', 'undo', 'deal']) game.addEventListener(name, look);
    play(game, 's>w');
    game.undo();
    game.newGame();
    expect(wasteTops).to.eql(['4S', 'JD', undefined]);
  });
});

describe('the first deal', () => {
  const listener = `document.querySelector('solitaire-game')
    .addEventListener('deal', ({ detail }) => (window.deals ??= []).push(detail))`;
  const game = tag('seed="first"');
  const pages = {
    'a classic script': `${SCRIPT}${game}<script>${listener}</script>`,
    'a module': `${SCRIPT}${game}<script type="module">${listener}</script>`,
    'a module, with the tag first': `${game}${SCRIPT}<script type="module">${listener}</script>`,
    'a module that must be fetched': `${game}${SCRIPT}
      <script type="module" src="data:text/javascript,${escape(listener)}"></script>`,
  };
  for (const [script, page] of Object.entries(pages)) {
    it(`is heard once by ${script} that comes next in the page`, async () => {
      const { view } = await Frame.open(page);
      await until(() => view.deals);
      expect(view.deals).to.eql([
        { variant: 'threes-company', seed: 'first', resumed: false, day: null },
      ]);
    });
  }

  it('is heard by a listener added after awaiting the element', async () => {
    const game = add(tag('seed="late"')).querySelector('solitaire-game')!;
    await game.updateComplete;
    expect(await watch(game).first('deal')).to.include({ seed: 'late' });
  });
});

describe('the win event', () => {
  it('follows the last move, with a record that replays to the win', async () => {
    const game = await mountAt(LAST_CARD);
    const heard = watch(game);
    play(game, 't0>t1');
    game.undo();
    await game.hint();
    play(game, 't0>f3');
    const [{ record, elapsedMs, ...tallies }] = heard.of('win');
    expect(heard.names().slice(-2)).to.eql(['move', 'win']);
    expect(tallies).to.include({ ...identity, moveCount: 1, undoCount: 1, hintCount: 1 });
    expect([isWon(replay(record)), record.elapsedMs]).to.eql([true, elapsedMs]);
  });

  it('does not come again after undo and redo, a fresh last move, or loading', async () => {
    const game = await mountAt(LAST_CARD);
    const heard = watch(game);
    play(game, 't0>f3');
    game.undo();
    game.redo();
    game.undo();
    play(game, 't0>f3');
    game.load(game.save());
    expect(heard.of('win')).to.have.length(1);
  });

  it('comes for a game started during the last one’s celebration', async () => {
    const game = await mountAt(LAST_CARD);
    const heard = watch(game);
    play(game, 't0>f3');
    // The cards leave in waves, until all are in the air.
    await until(() => game.shadowRoot!.getAnimations().length > 50, 'the celebration');
    game.restart();
    await expectShown(game);
    expect(has(game, 'dialog')).to.equal(false);
    await drag(game, 't0>f3');
    expect([heard.of('win').length, has(game, 'win-dialog')]).to.eql([2, true]);
    expect(await statistics(game)).to.include({ Played: '2', Won: '2' });
  });
});

describe('a listener that calls back', () => {
  it('leaves every listener hearing things in the order they happened', async () => {
    const game = await mountAt(MID_GAME);
    const turnAndTakeBack = () => {
      play(game, 's>w');
      game.undo();
    };
    game.addEventListener('move', turnAndTakeBack, once);
    const heard = watch(document);
    await drag(game, 't0>t1');
    expect(heard.events.map(({ type, detail }) => `${type} ${detail.moveCount}`)).to.eql([
      'move 1',
      'move 2',
      'undo 1',
    ]);
    await expectShown(game);
  });

  it('can take back every move that the player makes', async () => {
    const game = await mountAt(MID_GAME);
    game.addEventListener('move', () => game.undo());
    const heard = watch(game);
    await drag(game, 't0>t1');
    await expectShown(game, layoutOf('thumb-and-pouch', MID_GAME));
    expect(heard.names()).to.eql(['move', 'undo']);
  });

  for (const name of ['move', 'win'] as const) {
    it(`can deal again from the winning ${name}, and the win is still reported`, async () => {
      const game = await mountAt(LAST_CARD);
      game.addEventListener(name, () => game.newGame('next'));
      const heard = watch(game);
      await drag(game, 't0>f3');
      expect(heard.names()).to.eql(['move', 'win', 'deal']);
      expect([heard.of('win')[0].seed, has(game, 'dialog')]).to.eql([null, false]);
      await expectShown(game);
    });
  }

  it('can change the game from a deal', async () => {
    const game = await mount();
    game.addEventListener('deal', () => (game.variant = 'klondike'), once);
    game.seed = 'a';
    await settle(game);
    expect(has(game, 'tableau-7')).to.equal(false);
    await expectShown(game);
    expect(game.save()).to.include({ variant: 'klondike', seed: 'a' });
  });

  it('can mend the attribute that a game-error is about', async () => {
    const game = add(tag('variant="canfield"')).querySelector('solitaire-game')!;
    game.addEventListener('game-error', () => (game.variant = 'deuces'));
    expect(await watch(game).first('deal')).to.include({ variant: 'deuces' });
    await expectShown(game);
  });

  it('can empty the table, or remove the element, from a player’s move', async () => {
    const game = await mountAt(MID_GAME);
    const emptyTable = () => Object.assign(game, { variant: 'canfield' }).layout;
    game.addEventListener('move', emptyTable, once);
    await drag(game, 't0>t1');
    expect(has(game, 'card')).to.equal(false);

    game.variant = 'thumb-and-pouch';
    game.addEventListener('move', () => game.remove());
    await drag(game, 't2>f0');
    expect(game.layout.foundations[0]).to.eql(['AH']);
  });
});
