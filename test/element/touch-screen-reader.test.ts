import { virtual } from '@guidepup/virtual-screen-reader/browser.js';
import { expect } from '@open-wc/testing';
import { mountAt, settle, until, type Game } from './support/page.js';
import { dialogTitle, has, part } from './support/parts.js';

/** Swipes until a button or a checkbox has a name that matches. Groups are passed over unheard. */
async function swipeTo(name: RegExp, way: 'next' | 'previous' = 'next') {
  for (let swipes = 0; swipes < 150; swipes++) {
    await virtual[way]();
    const [, heard] = /^(?:button|checkbox), (.*)/.exec(await virtual.lastSpokenPhrase()) ?? [];
    if (heard && name.test(heard)) return;
  }
  throw new Error(`Nothing was heard that matches ${name}.`);
}

async function activate(game: Game, name: RegExp, way?: 'previous') {
  await swipeTo(name, way);
  (virtual.activeNode as HTMLElement).click();
  await settle(game);
}

describe('with next, previous and activate alone', () => {
  afterEach(() => virtual.stop());

  it('the cards are met pile by pile, even after they have moved', async () => {
    const game = await mountAt({
      columns: ['JC KH | QS', 'KC QC'],
      waste: 'KS JH',
      rest: 'home',
      stock: 'QH',
    });
    game.move({ from: 'waste', to: 'tableau-1', count: 1 });
    await settle(game);
    await virtual.start({ container: part(game, 'board') });
    await swipeTo(/^Column 7/);
    const heard = (await virtual.spokenPhraseLog()).flatMap(
      (phrase) => /^button, (.*)/.exec(phrase)?.[1] ?? [],
    );
    expect(heard.filter((name) => !/foundation/.test(name)).slice(0, 7)).to.eql([
      'Stock, 1 card, No redeal',
      'King of spades, waste',
      'Queen of spades, column 1, on 2 face down',
      'King of clubs, column 2',
      'Queen of clubs, column 2, on King of clubs',
      'Jack of hearts, column 2, on Queen of clubs',
      'Column 3, empty',
    ]);
  });

  it('a game is won, with a place chosen for a card on the way', async () => {
    const game = await mountAt({ columns: ['QS | KS'], stock: 'KH', rest: 'home' });
    await virtual.start({ container: part(game, 'board') });
    await activate(game, /^Stock/);
    await activate(game, /^King of hearts, waste/);

    await activate(game, /^Menu/);
    await until(() => has(game, 'menu-dialog'));
    await activate(game, /^Choose where a tapped card goes/, 'previous');
    await activate(game, /^Close/);

    await activate(game, /^King of spades, column 1, on 1 face down/);
    await activate(game, /^Column 5, empty/);
    await activate(game, /^Queen of spades, column 1/, 'previous');
    await activate(game, /^Jack of spades, foundation/, 'previous');
    await activate(game, /^King of spades, column 5/);
    await activate(game, /^Queen of spades, foundation/, 'previous');
    expect(dialogTitle(game)).to.equal('You won!');
  });
});
