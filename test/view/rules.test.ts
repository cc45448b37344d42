import { expect } from '@open-wc/testing';
import { add, mount, settle, type Game } from '../element/support/page.js';
import {
  buttonNames,
  dialogTitle,
  has,
  nameOf,
  part,
  press,
  textOf,
} from '../element/support/parts.js';
import { play } from '../element/support/positions.js';
import { touchGame } from '../element/support/reader.js';

async function pictureOf(variant: string) {
  const game = await mount(`variant="${variant}"`);
  game.showDialog('rules');
  await settle(game);
  const picture = part(game, 'rules-picture');
  const all = (selector: string) => [...picture.querySelectorAll(selector)];
  const run = all('.sketch-run i');
  return {
    label: nameOf(picture),
    piles: all('.sketch-legend > *').map(textOf),
    places: all('[data-place]').length,
    onFoundations: all('[data-place^=foundation] i').map(textOf).join(''),
    raised: all('.sketch-raised').map(textOf),
    run: run.map(textOf).join(' '),
    suitsInRun: new Set(run.map((card) => card.querySelector('path')!.getAttribute('d'))).size,
    redInRun: run.map((card) => card.matches('.sketch-red')),
  };
}

describe('the picture in the rules', () => {
  it('shows Three’s Company’s table, and that Ace and Two come above the King', async () => {
    expect(await pictureOf('threes-company')).to.deep.include({
      label: 'The table as it is dealt. The ranks run 3 4 5 6 7 8 9 10 J Q K A 2.',
      piles: ['1Stock', '2Waste', '3Foundations', '4Columns'],
      places: 18,
      onFoundations: '33333333',
      raised: ['A', '2'],
      run: '2 A K Q',
      suitsInRun: 1,
    });
  });

  it('shows FreeCell’s cells, and a run in alternating colours', async () => {
    expect(await pictureOf('freecell')).to.deep.include({
      piles: ['1Cells', '2Foundations', '3Columns'],
      onFoundations: 'AAAA',
      raised: [],
      run: 'K Q J 10',
      redInRun: [false, true, false, true],
    });
  });

  it('has the piles where the table has them, in every layout', async () => {
    const game = await mount('variant="klondike"');
    game.showDialog('rules');
    await settle(game);
    const names = ['stock', 'waste', 'foundation-0', 'foundation-3', 'tableau-0'];
    const bearings = (find: (name: string) => Element) =>
      names.map((name) => {
        const [from, to] = [find('tableau-3'), find(name)].map((node) =>
          node.getBoundingClientRect(),
        );
        return Math.sign(Math.round(to.left - from.left));
      });
    for (const size of [
      'width:390px;height:800px',
      'width:780px;height:560px',
      'width:780px;height:360px',
    ]) {
      game.style.cssText = size;
      const inPicture = bearings((name) =>
        part(game, 'rules-picture').querySelector(`[data-place=${name}]`)!,
      );
      expect(inPicture, size).to.eql(bearings((name) => part(game, `pile ${name}`)));
    }
  });

  it('asks for no Ace on Spider’s foundations, and mixes its suits', async () => {
    expect(await pictureOf('spider')).to.deep.include({
      piles: ['1Stock', '2Foundations', '3Columns'],
      onFoundations: '',
      suitsInRun: 4,
    });
    expect(await pictureOf('spider-one-suit')).to.include({ suitsInRun: 1 });
  });
});

describe('the pointer to the rules', () => {
  const hasPointer = (game: Game) =>
    has(game, 'tip') && buttonNames(game, 'tip').includes('See the rules');

  it('waits for a newcomer’s first touch, takes no focus, and leads to the rules', async () => {
    const search = add('<input aria-label="Search">').querySelector('input')!;
    search.focus();
    const game = await mount('style="height:520px"');
    expect(hasPointer(game), 'for a reader who is only passing').to.equal(false);
    await touchGame(game);
    expect(textOf(part(game, 'tip'))).to.contain('New to Three’s Company?');
    expect(document.activeElement === search).to.equal(true);
    await press(game, 'See the rules');
    expect(dialogTitle(game)).to.equal('Three’s Company');
    await press(game, 'Close', 'dialog');
    expect(hasPointer(game), 'once the rules have been read').to.equal(false);
  });

  const touched = async (attributes = '') =>
    touchGame(await mount(`loading="eager" ${attributes}`));

  it('stays away once it is closed, on later visits too', async () => {
    const game = await touched();
    await press(game, 'Close', 'tip');
    expect([game, await touched()].map(hasPointer)).to.eql([false, false]);
  });

  it('goes after a few moves, and comes again only in a game that is new to the player', async () => {
    const game = await touched();
    for (const isShown of [true, true, false]) {
      play(game, 's>w');
      await settle(game);
      expect(hasPointer(game)).to.equal(isShown);
    }
    game.newGame();
    await settle(game);
    expect([game, await touched('variant="deuces"')].map(hasPointer)).to.eql([false, true]);
  });

  it('is not for the games that everybody knows', async () => {
    for (const variant of ['klondike', 'klondike-draw-three', 'freecell', 'spider-one-suit']) {
      expect(hasPointer(await touched(`variant="${variant}"`)), variant).to.equal(false);
    }
  });
});
