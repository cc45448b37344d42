import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import { arrange, mount, mountAt, settle, tag, type Game } from '../element/support/page.js';
import { part, parts, press, textOf, togglePreference } from '../element/support/parts.js';
import { MID_GAME, play } from '../element/support/positions.js';
import { boxOf } from '../element/support/table.js';

const listFor = (game: Game, label: string) =>
  parts(game, 'select').find((list) => textOf(list.parentElement).startsWith(label)) as
    HTMLSelectElement | undefined;

async function choose(game: Game, label: string, value: string) {
  await press(game, 'Menu');
  Object.assign(listFor(game, label)!, { value }).dispatchEvent(new Event('change'));
  await press(game, 'Close');
}

const colorOf = (game: Game, name: string) => getComputedStyle(part(game, name)).backgroundColor;

describe('the themes attribute', () => {
  it('offers its looks beside the host’s own, and reports a name that is none', async () => {
    const game = await mount();
    const heard = watch(game);
    await press(game, 'Menu');
    expect([!!listFor(game, 'Look'), !!listFor(game, 'Card backs')]).to.eql([false, false]);
    game.themes = ' Midnight, velvet PAPER';
    await settle(game);
    expect([...listFor(game, 'Look')!.options].map(({ value }) => value)).to.eql([
      'felt',
      'midnight',
      'paper',
    ]);
    expect(heard.of('game-error')[0].message).to.contain('Unknown in themes: "velvet"');
  });

  it('keeps the player’s look and back, but only where the host offers them', async () => {
    const frame = await Frame.open(
      SCRIPT + tag('variant="klondike" themes="all" style="--solitaire-table:red"'),
    );
    const colors = () => ['board', 'face-down'].map((name) => colorOf(frame.game, name));
    const own = colors();
    await choose(frame.game, 'Look', 'paper');
    await choose(frame.game, 'Card backs', 'dots');
    await frame.reload();
    expect(colors()).to.eql(['rgb(241, 232, 214)', 'rgb(91, 52, 136)']);
    frame.game.themes = '';
    await settle(frame.game);
    expect(colors()).to.eql(own);
  });
});

describe('the cards', () => {
  it('have twelve different portraits, and an Ace of spades unlike the others', async () => {
    const game = await mount();
    await arrange(game, {
      columns: [...'CDHS'].map((suit) => `A${suit} J${suit} Q${suit} K${suit}`),
    });
    const shapes = (rank: string) =>
      parts(game, `card-art rank-${rank}`).map((art) =>
        [...art.querySelectorAll('.portrait path:not(.blank)')]
          .map((path) => path.getAttribute('d'))
          .join(),
      );
    expect(new Set([...'jqk'].flatMap(shapes)).size).to.equal(12);
    expect(shapes('a').filter(Boolean)).to.have.length(1);
  });

  it('have a second index only when they are large', async () => {
    const game = await mountAt({ columns: ['7H'] });
    const indexes = () =>
      [...part(game, 'card rank-7 hearts').querySelectorAll('[part=card-rank]')].filter(
        (rank) => boxOf(rank).width,
      ).length;
    game.style.cssText = 'width:1200px;height:800px';
    expect(indexes()).to.equal(2);
    game.style.cssText = 'width:360px';
    expect(indexes()).to.equal(1);
  });

  it('have much larger ranks in large print', async () => {
    const game = await mountAt({ columns: ['7H'] }, 'style="width:780px;height:590px"');
    const size = () => parseFloat(getComputedStyle(part(game, 'card rank-7 hearts')).fontSize);
    const usual = size();
    await togglePreference(game, 'Large print');
    expect(size()).to.be.above(1.4 * usual);
  });
});

describe('the speed of the animation', () => {
  it('is the player’s to change, or to turn off', async () => {
    const game = await mountAt(MID_GAME);
    const rates = async () => {
      play(game, 's>w');
      await game.updateComplete;
      const moving = game
        .shadowRoot!.getAnimations()
        .filter((animation) => !('animationName' in animation));
      return [...new Set(moving.map(({ playbackRate }) => playbackRate))];
    };
    await choose(game, 'Animation', 'fast');
    expect(await rates()).to.eql([1.8]);
    await choose(game, 'Animation', 'off');
    expect(await rates()).to.eql([]);
  });
});
