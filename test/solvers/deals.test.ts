import { expect } from 'chai';
import { rulesFor } from '../support/rules.js';
import { dailySeed, deal, defineVariant } from '../../src/engine.js';
import { requireRuleset } from '../../src/games/catalog.js';
import { quickWinnableSeed, searchWinnableSeed } from '../../src/solvers/deals.js';
import { decide } from '../../src/solvers/decide.js';
import { fixtureJson } from '../support/fixtures.js';
import { ALL_GAMES } from '../support/random-play.js';
import { sampleOf, scaled } from '../support/scale.js';
import { useStoppedClock } from '../support/stopped-clock.js';
import { finish } from './run.js';

defineVariant('narrow', { ...rulesFor('klondike'), name: 'Narrow', columns: [4, 5, 6, 7] });
defineVariant('hopeless', { ...rulesFor('klondike'), name: 'Hopeless', columns: [52] });

const isWinnable = (game: string, seed?: string) =>
  finish(decide(deal(game, seed!))).verdict === 'winnable';

/** The dates from the start of 2027. */
const dates = (count: number) =>
  Array.from({ length: count }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );

describe('dailySeed', () => {
  for (const game of ALL_GAMES) {
    // Players compare results by date. If this fails, the code is wrong, not the fixture.
    it(`gives the pinned year of ${game}`, async () => {
      const pinned = await fixtureJson('daily-seeds-2027.json');
      const seeds = dates(365).map((date) => dailySeed(game, date));
      expect(seeds).to.deep.equal(pinned[game].split(' '));
    });

    it(`gives a winnable deal of ${game} on any date, past or future`, () => {
      for (const date of sampleOf(['1969-07-20', '2028-02-29', '2400-12-31'])) {
        expect(isWinnable(game, dailySeed(game, date)), date).to.equal(true);
      }
    });
  }

  it('repeats no deal before its list ends', () => {
    ALL_GAMES.forEach((game, index) => {
      const days = [732, 1461, 732, 370, 122, 366][index] ?? 366;
      expect(new Set(dates(days).map((date) => dailySeed(game, date))).size).to.equal(days);
    });
  });

  it('gives numbered deals of FreeCell', () => {
    for (const date of dates(366)) expect(dailySeed('freecell', date)).to.match(/^[1-9]\d{4}$/);
  });

  it('has no list for a host’s game', () => {
    expect(() => dailySeed('narrow', '2027-01-01')).to.throw('no list');
    expect(() => dailySeed('constructor', '2027-01-01')).to.throw('Unknown variant');
  });
});

describe('quickWinnableSeed', () => {
  useStoppedClock();

  // The search finds no deal of four-suit Spider within its steps, so there would be none to check.
  for (const game of ALL_GAMES.filter((id) => id !== 'spider')) {
    it(`gives only winnable seeds for ${game}`, () => {
      let count = 0;
      for (let round = 0; round < scaled(3); round++) {
        const seed = quickWinnableSeed(requireRuleset(game), () => `quick-${count++}`);
        expect(seed && isWinnable(game, seed), seed).to.equal(true);
      }
    });
  }

  it('has none for a host’s game that it cannot win', () => {
    expect(quickWinnableSeed(requireRuleset('hopeless'), () => 'any')).to.equal(undefined);
  });
});

describe('searchWinnableSeed', () => {
  const seedAt = (attempt: number) => `try-${2 - attempt}`;

  it('passes over lost deals, and picks the same seed on every device', async () => {
    expect(isWinnable('narrow', seedAt(0))).to.equal(false);
    expect(await searchWinnableSeed(requireRuleset('narrow'), seedAt)).to.equal(seedAt(2));
    expect(isWinnable('narrow', seedAt(2))).to.equal(true);
  });

  it('gives up on a game that it cannot win', async () => {
    expect(await searchWinnableSeed(requireRuleset('hopeless'), seedAt)).to.equal(undefined);
  });

  it('stops when it is aborted', async () => {
    expect(
      await searchWinnableSeed(requireRuleset('narrow'), seedAt, AbortSignal.abort()),
    ).to.equal(undefined);
  });
});
