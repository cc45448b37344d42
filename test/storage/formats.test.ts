import { expect } from 'chai';
import { fromLayout, replay, toLayout } from '../../src/engine.js';
import { fixtureJson, fixtureText } from '../support/fixtures.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { THREE_KINGS, Visit } from '../support/visit.js';

// Players and hosts keep data in these formats, so a fixture is added to but never edited.

async function openWith(key: string, file: string) {
  const storage = new MemoryStorage();
  storage.set(`solitaire-game:${key}`, await fixtureText(`formats/${file}`));
  return new Visit({ storage, storageKey: 'blog' });
}

describe('formats that were released', () => {
  it('a layout opens', async () => {
    const layout = await fixtureJson('formats/layout.json');
    expect(toLayout(fromLayout(layout))).to.eql(layout);
  });

  it('a version 1 record replays to that layout', async () => {
    const record = await fixtureJson('formats/record-v1.json');
    expect(toLayout(replay(record))).to.eql(await fixtureJson('formats/layout.json'));
  });

  it('a version 1 save resumes with its history and clock', async () => {
    const { layout, state } = await openWith('save:klondike:key:blog', 'save-v1.json');
    expect(layout).to.eql(await fixtureJson('formats/layout.json'));
    expect([state.moveCount, state.canRedo, state.elapsedMs]).to.eql([6, true, 10_500]);
  });

  it('version 1 statistics open', async () => {
    const { tally } = await openWith('statistics:klondike', 'statistics-v1.json');
    expect(tally).to.include({ played: 12, won: 7, streak: 2, bestStreak: 4, dailyStreak: 3 });
    expect(tally).to.include({ bestTimeMs: 184_200, fewestMoves: 118 });
  });

  it('version 1 statistics stay whole when more is counted on top', async () => {
    const visit = await openWith('statistics:klondike', 'statistics-v1.json');
    const before = visit.tally;
    expect(before.daysWon).to.have.length(3);
    visit.arrange('klondike', THREE_KINGS).win();
    expect(visit.tally).to.eql({ ...before, played: 13, won: 8, streak: 3 });
  });

  it('version 1 preferences open', async () => {
    const visit = await openWith('preferences', 'preferences-v1.json');
    const { preferences } = visit.ask({ defaults: { sound: true } }).snapshot;
    const names = ['fourColor', 'leftHanded', 'sound'] as const;
    expect(names.map((name) => preferences[name])).to.eql([true, true, false]);
  });
});
