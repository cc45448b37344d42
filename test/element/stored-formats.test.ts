import { expect } from '@open-wc/testing';
import { fixtureJson, fixtureText } from '../support/fixtures.js';
import { mount } from './support/page.js';
import { field, press, statistics, togglePreference } from './support/parts.js';
import { play } from './support/positions.js';

// The build shortens property names, and must never do so to one that is stored.

const FILES = {
  'save:klondike:key:blog': 'save-v1.json',
  'statistics:klondike': 'statistics-v1.json',
  preferences: 'preferences-v1.json',
};

const mountStoring = () => mount('variant="klondike" storage-key="blog"');
const stored = (key: string) => JSON.parse(localStorage.getItem(`solitaire-game:${key}`)!);

describe('the built file', () => {
  beforeEach(async () => {
    for (const [key, file] of Object.entries(FILES)) {
      localStorage.setItem(`solitaire-game:${key}`, await fixtureText(`formats/${file}`));
    }
  });

  it('opens a stored game, statistics and preferences of version 1', async () => {
    const game = await mountStoring();
    expect(game.layout).to.eql(await fixtureJson('formats/layout.json'));
    expect(await statistics(game)).to.include({ Played: '12', Won: '7', 'Best time': '3:04' });
    await press(game, 'Menu');
    expect(field(game, 'Left-handed layout').checked).to.equal(true);
  });

  it('writes the same fields', async () => {
    const game = await mountStoring();
    game.newGame();
    play(game, 's>w');
    await togglePreference(game, 'Sounds');
    for (const [key, file] of Object.entries(FILES)) {
      const released = await fixtureJson(`formats/${file}`);
      expect(stored(key), key).to.have.all.keys(Object.keys(released));
    }
    const { record } = await fixtureJson('formats/save-v1.json');
    expect(game.save()).to.have.all.keys(Object.keys(record));
  });
});
