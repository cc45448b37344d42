import { expect } from '@open-wc/testing';
import { allGames } from '../../src/games/catalog.js';
import { can, emulateMedia } from '../support/input.js';
import { accessibilityFaults, DESKTOP, openDemo, PHONE, until } from './pages.js';

describe('the site', () => {
  beforeEach(() => localStorage.clear());

  it('offers every game, and deals the one that is picked', async () => {
    const { page, game, errors } = await openDemo('index.html');
    const radios = [...page.querySelectorAll<HTMLInputElement>('#games input')];
    const options = [...page.querySelectorAll<HTMLOptionElement>('[name=variant] option')];
    expect(radios.map(({ value }) => value)).to.have.members(allGames().map(({ id }) => id));
    expect(options.map(({ value }) => value)).to.have.members(allGames().map(({ id }) => id));

    for (const radio of radios.toReversed()) {
      radio.click();
      expect(game.layout.variant).to.equal(radio.value);
    }
    expect([...errors]).to.deep.equal([]);
  });

  it('marks a game that was chosen some other way', async () => {
    const { page, game } = await openDemo('index.html');
    game.variant = 'deuces';
    await game.updateComplete;
    expect(page.querySelector<HTMLInputElement>('#games :checked')!.value).to.equal('deuces');
  });

  it('logs events, newest first', async () => {
    const { page, game } = await openDemo('index.html');
    const logged = () => [...page.querySelectorAll('#log b')].map((name) => name.textContent);
    await until(() => logged().length, 'The first deal was not logged');
    game.move({ from: 'stock', to: 'waste', count: 1 });
    game.undo();
    await until(
      () => page.querySelector('#log')!.textContent.includes('canRedo: true'),
      'No state',
    );
    const moves = logged().filter((name) => name !== 'state-change');
    expect(moves).to.deep.equal(['undo', 'move', 'deal']);
    expect(page.querySelector('#log')!.textContent).not.to.include('elapsedMs');
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    for (const width of [PHONE, DESKTOP]) {
      const test = colorScheme === 'light' || can.emulateMedia ? it : it.skip;
      test(`fits ${width} px and passes axe when ${colorScheme}`, async () => {
        if (can.emulateMedia) await emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        const { page } = await openDemo('index.html', width);
        expect(page.documentElement.scrollWidth).to.be.at.most(width);
        expect(await accessibilityFaults(page)).to.equal('');
      });
    }
  }
});
