import { expect } from '@open-wc/testing';
import { calendarDay, dayBefore } from '../../src/game/calendar.js';
import { MemoryStorage } from './memory-storage.js';
import { Table, type Options } from './table.js';

const march = (day: number, hour = 12, minute = 0) => new Date(2026, 2, day, hour, minute);

async function daily(date: Date, options: Options = {}) {
  const table = new Table({ variant: 'walkover', daily: true, date, ...options });
  if (!table.session.game) await table.next('deal');
  return table;
}

describe('the calendar', () => {
  it('goes by the visitor’s own midnight', () => {
    expect([march(1, 0, 1), march(1, 23, 59)].map((date) => calendarDay(date))).to.eql([
      '2026-03-01',
      '2026-03-01',
    ]);
  });

  it('counts back over months, years and leap days', () => {
    expect(['2026-03-01', '2028-03-01', '2027-01-01'].map(dayBefore)).to.eql([
      '2026-02-28',
      '2028-02-29',
      '2026-12-31',
    ]);
  });
});

for (const variant of ['threes-company', 'walkover']) {
  describe(`the daily deal of ${variant}`, () => {
    const seedOn = async (date: Date) => (await daily(date, { variant })).game.seed;

    it('is the same all day, and another the next day', async () => {
      const seed = await seedOn(march(1, 0, 1));
      expect(await seedOn(march(1, 23, 59))).to.equal(seed);
      expect(await seedOn(march(2, 0, 1))).not.to.equal(seed);
    });

    it('resumes on its day, and gives way on the next', async () => {
      const storage = new MemoryStorage();
      (await daily(march(1), { variant, storage })).turn();
      expect((await daily(march(1, 20), { variant, storage })).game.moveCount).to.equal(1);
      const { game } = await daily(march(2), { variant, storage });
      expect([game.seed, game.moveCount]).to.eql([await seedOn(march(2)), 0]);
    });

    it('is outranked by a seed', async () => {
      expect((await daily(march(1), { variant, seed: 'mine' })).game.seed).to.equal('mine');
    });
  });
}

describe('the daily streak', () => {
  async function streaksAfterWinningOn(...days: number[]) {
    const storage = new MemoryStorage();
    const streaks = [];
    for (const day of days) {
      streaks.push((await daily(march(day), { storage })).win().tally.dailyStreak);
    }
    return streaks;
  }

  it('grows day by day, and starts again after a gap', async () => {
    expect(await streaksAfterWinningOn(1, 2, 3, 5)).to.eql([1, 2, 3, 1]);
  });

  it('stands through the next day, and lapses after it', async () => {
    const table = (await daily(march(1))).win();
    table.date = march(2);
    expect(table.tally.dailyStreak).to.equal(1);
    table.date = march(3);
    expect(table.tally.dailyStreak).to.equal(0);
  });

  it('counts a day once, however often its deal is won', async () => {
    const table = (await daily(march(1))).win();
    table.dealer.restart();
    expect(table.win().tally).to.include({ won: 2, dailyStreak: 1 });
  });

  it('credits a game that runs past midnight to its own day', async () => {
    const table = await daily(march(1, 23, 58));
    table.date = march(2, 0, 5);
    expect(table.win().tally).to.include({ lastDaily: '2026-03-01', dailyStreak: 1 });
  });

  it('ignores other deals', async () => {
    const table = await daily(march(1));
    table.dealer.newGame();
    expect(table.win().tally).to.include({ won: 1, dailyStreak: 0 });
  });
});
