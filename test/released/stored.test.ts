import { expect } from 'chai';
import { fixtureJson } from '../support/fixtures.js';
import { openSite, RELEASED_GAMES, type Site } from './support/site.js';
import { readFigures, readPreferences, returnTo } from './support/stored.js';

const captures = await Promise.all(
  RELEASED_GAMES.map((variant) => fixtureJson(`released/stored-${variant}.json`)),
);

const { phone } = await fixtureJson('released/devices.json');

function storedTime(storage: Record<string, string>, { seed, moves }): number {
  const records = Object.values(storage).flatMap((text) => JSON.parse(text).record ?? []);
  return records.find((each) => each.seed === seed && each.moves.length === moves.length).elapsedMs;
}

describe('what the release stored', () => {
  let site: Site;
  before(async () => (site = await openSite()));
  afterEach(() => expect(site.uncaught.splice(0)).to.eql([]));
  after(() => site.close());

  it('opens each game that the second release left, on its own page', async () => {
    await site.replaceStorage(phone.storage);
    for (const { visit, record } of phone.left) {
      const { elapsedMs, ...rest } = record;
      const now = await returnTo(site, visit);
      // A seed that only looks like a deal's number still opens, and is now pointed out.
      const warnings = visit.path.includes('freecell:0617') ? [['game-error', null]] : [];
      expect([now.events, now.record], visit.path).to.eql([[...warnings, ['deal', true]], rest]);
      expect(now.elapsedMs).to.be.at.least(elapsedMs);
    }
    expect(phone.left).to.have.length(16);
  });

  for (const [index, { storage, games, figures, preferences }] of captures.entries()) {
    describe(`of ${RELEASED_GAMES[index]}`, () => {
      beforeEach(() => site.replaceStorage(storage));

      for (const { name, visit, found } of games) {
        it(`opens a game ${name} as the release did`, async () => {
          const now = await returnTo(site, visit);
          expect(now.events).to.eql(found.events);
          for (const field of ['record', 'layout', 'redone', 'undone']) {
            expect(now[field], field).to.deep.include(found[field]);
          }
          // The clock runs from the moment that a game resumes.
          const stored = storedTime(storage, found.record);
          const pageAge = await site.tab.evaluate(() => performance.now());
          expect(now.elapsedMs).to.be.within(stored, stored + pageAge);
        });
      }

      it('gives its statistics and preferences, on a second visit too', async () => {
        const stored = JSON.parse(storage[`solitaire-game:statistics:${RELEASED_GAMES[index]}`]);
        const { version, lastDaily, begun, ended, ...totals } = stored;
        for (const { visit } of games.slice(-2)) {
          await site.visit(visit);
          const statistics = await site.tab.evaluate('game.statistics()');
          expect(statistics).to.deep.include({ ...totals, daysWon: ['2026-12-19', '2026-12-20'] });
          expect(await readFigures(site)).to.include(figures);
          expect(await readPreferences(site)).to.eql(preferences);
        }
      });
    });
  }
});
