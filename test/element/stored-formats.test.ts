import { expect } from '@open-wc/testing';
import { fixtureJson, fixtureText } from '../support/fixtures.js';
import { mount } from './support/page.js';
import { field, press, statistics, togglePreference } from './support/parts.js';
import { play } from './support/positions.js';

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

  it('still writes every field of a record and of the preferences', async () => {
    const game = await mountStoring();
    await togglePreference(game, 'Sounds');
    const fieldsOf = async (file: string) => Object.keys(await fixtureJson(`formats/${file}`));
    expect(stored('preferences')).to.include({ version: 1, sound: true, leftHanded: true });
    expect(stored('preferences')).to.include.all.keys(await fieldsOf('preferences-v1.json'));
    const { record } = await fixtureJson('formats/save-v1.json');
    expect(game.save()).to.have.all.keys(Object.keys(record));
  });

  it('carries the statistics on as version 3, under a key of their own', async () => {
    const game = await mountStoring();
    game.newGame();
    play(game, 's>w');
    expect([stored('history:klondike').version, stored('statistics:klondike')]).to.eql([3, null]);
    game.remove();
    expect((await mountStoring()).statistics()).to.include({
      played: 13,
      won: 7,
      streak: 0,
      bestStreak: 4,
      bestTimeMs: 184_200,
      fewestMoves: 118,
    });
  });
});
