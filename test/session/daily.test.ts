import { expect } from 'chai';
import { dailySeed } from '../../src/engine.js';
import { dateIn, msUntilMidnight } from '../../src/session/dealing/daily.js';
import { MemoryStorage } from '../support/memory-storage.js';
import { Visit, type Options } from '../support/visit.js';

const march = (day: number, hour = 12, minute = 0) => new Date(2026, 2, day, hour, minute);

const MINUTE = 60_000;

const daily = (date: Date, options: Options = {}) =>
  new Visit({ variant: 'walkover', daily: true, date, ...options }).dealt();

describe('the calendar', () => {
  it('goes by the visitor’s own midnight', () => {
    expect([march(1, 0, 1), march(1, 23, 59)].map((date) => dateIn(date.getTime()))).to.eql([
      '2026-03-01',
      '2026-03-01',
    ]);
  });

  it('goes by the host’s time zone, when it names one', () => {
    const time = Date.parse('2026-03-01T18:20Z');
    const zones = ['UTC', 'Asia/Kathmandu', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'];
    expect(zones.map((zone) => dateIn(time, zone).slice(8))).to.eql(['01', '02', '02', '01']);
    expect(msUntilMidnight(time, 'America/St_Johns') / MINUTE).to.equal(9 * 60 + 10);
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
    const visit = (await daily(march(1))).win();
    visit.date = march(2);
    expect(visit.tally.dailyStreak).to.equal(1);
    visit.date = march(3);
    expect(visit.tally.dailyStreak).to.equal(0);
  });

  it('counts a day once, however often its deal is won', async () => {
    const visit = (await daily(march(1))).win();
    visit.restart().turn().restart();
    expect(visit.win().tally).to.include({ played: 1, won: 1, streak: 1, dailyStreak: 1 });
  });

  it('credits a game that runs past midnight to its own day', async () => {
    const visit = await daily(march(1, 23, 58));
    visit.date = march(2, 0, 5);
    expect(visit.win().tally).to.deep.include({ daysWon: ['2026-03-01'], dailyStreak: 1 });
  });

  it('stands after midnight while yesterday’s deal is still in play', async () => {
    const storage = new MemoryStorage();
    (await daily(march(1), { storage })).win();
    const visit = (await daily(march(2, 23, 55), { storage })).turn().pass(7 * MINUTE);
    expect([visit.snapshot.today, visit.snapshot.statistics.dailyStreak]).to.eql(['2026-03-03', 1]);
    expect(visit.win().tally.dailyStreak).to.equal(2);
  });

  it('is not mended by a day that is won late, though that day is marked', async () => {
    const storage = new MemoryStorage();
    (await daily(march(1), { storage })).win();
    const visit = (await daily(march(3), { storage })).win();
    await visit.send({ type: 'daily', day: '2026-03-02' }).dealt();
    const daysWon = ['2026-03-01', '2026-03-02', '2026-03-03'];
    expect(visit.win().tally).to.deep.include({ won: 3, dailyStreak: 1, daysWon });
    expect(visit.snapshot.statistics.daysWonLate).to.eql(['2026-03-02']);
  });

  it('is not frozen by a day that was won with the clock a month ahead', async () => {
    expect(await streaksAfterWinningOn(1, 2, 33, 3, 4)).to.eql([1, 2, 1, 3, 4]);
  });

  it('outlasts a restart just after midnight, and a reload', async () => {
    const storage = new MemoryStorage();
    for (const day of [1, 2, 3, 4]) (await daily(march(day), { storage })).win();
    const visit = (await daily(march(5, 23, 55), { storage })).turn(3).pass(7 * MINUTE);
    const { seed } = visit.restart().setAway(true).game;
    const later = await daily(march(6, 0, 3), { storage });
    expect([later.game.seed, later.state.day, later.tally.dailyStreak]).to.eql([
      seed,
      '2026-03-05',
      4,
    ]);
    expect(later.win().tally.dailyStreak).to.equal(5);
  });

  it('ignores other deals', async () => {
    const visit = await daily(march(1));
    visit.newGame();
    expect(visit.win().tally).to.include({ won: 1, dailyStreak: 0 });
  });
});

describe('a daily page', () => {
  const variant = 'klondike';
  let storage: MemoryStorage;
  beforeEach(() => (storage = new MemoryStorage()));
  const open = (date: Date, options: Options = {}) => daily(date, { variant, storage, ...options });

  it('resumes a game played within the hour, past midnight', async () => {
    (await open(march(1, 23, 55))).turn(3).setAway(true);
    const { state } = await open(march(2, 0, 1));
    expect(state).to.include({ day: '2026-03-01', moveCount: 3 });
  });

  it('opens the new deal after that, with the old game one command away', async () => {
    (await open(march(1, 23, 55)))
      .turn(3)
      .pass(90 * MINUTE)
      .setAway(true);
    const visit = await open(march(2, 1, 26));
    expect(visit.state).to.include({ day: '2026-03-02', moveCount: 0 });
    const { replaced } = visit.snapshot;
    expect(replaced).to.include({ day: '2026-03-01' });
    visit.turn().resume(replaced);
    expect(visit.state).to.include({ day: '2026-03-01', moveCount: 3 });
    expect(visit.send({ type: 'daily' }).state).to.include({ day: '2026-03-02', moveCount: 1 });
  });

  it('moves on from a win when its tab comes back the next morning', async () => {
    const visit = (await open(march(1), { variant: 'walkover' })).win().setAway(true);
    await visit
      .pass(20 * 60 * MINUTE)
      .setAway(false)
      .dealt();
    expect(visit.state).to.include({ day: '2026-03-02', status: 'ready' });
  });

  it('moves on at midnight by itself, unless a game is being played', async () => {
    const idle = await open(march(1, 20), { storage: null });
    const busy = (await open(march(1, 23, 58))).turn();
    expect(idle.pass(241 * MINUTE).state.day).to.equal('2026-03-02');
    expect(busy.pass(3 * MINUTE).state.day).to.equal('2026-03-01');
  });

  it('calls no other game the daily, and is not hidden by one all day', async () => {
    const first = (await open(march(1, 9))).newGame().turn();
    expect(first.state.day).to.equal(null);
    expect((await open(march(1, 9, 30))).game.seed).to.equal(first.game.seed);
    expect((await open(march(1, 11))).game.seed).to.equal(dailySeed(variant, '2026-03-01'));
  });

  it('ends the win streak when a daily is left unfinished for the next', async () => {
    const walkover = { variant: 'walkover' };
    (await open(march(1), walkover)).win();
    (await open(march(2), walkover)).turn();
    expect((await open(march(3), walkover)).win().tally).to.include({
      played: 3,
      won: 2,
      streak: 1,
    });
  });

  it('gives that streak back when the day that was left is won after all', async () => {
    const walkover = { variant: 'walkover' };
    (await open(march(1), walkover)).win();
    (await open(march(2), walkover)).turn();
    const visit = (await open(march(3), walkover)).win();
    expect(visit.resume(visit.unfinished[0]).win().tally).to.include({ won: 3, streak: 3 });
  });

  it('gives up nothing when another day is chosen', async () => {
    const visit = (await open(march(9))).turn(2).send({ type: 'daily', day: '2026-03-01' });
    expect([visit.turn().moveCounts, visit.snapshot.savedGames.givenUp]).to.eql([[1, 2], []]);
    expect(visit.send({ type: 'daily' }).moveCounts).to.eql([2, 1]);
  });

  it('does not take an old game for today’s when the list of deals comes round', async () => {
    const thieves = { variant: 'forty-thieves' };
    const first = (await open(march(1), thieves)).turn();
    const later = await open(march(1 + 122), thieves);
    expect(later.state).to.include({ seed: first.game.seed, day: '2026-07-01', moveCount: 0 });
  });

  it('keeps each day’s game when the host moves through an archive', async () => {
    const visit = (await open(march(9), { day: '2026-03-01' })).turn(1);
    visit.ask({ day: '2026-03-02' }).turn(2).ask({ day: '2026-03-01' });
    expect(visit.state).to.include({ day: '2026-03-01', moveCount: 1 });
    expect(visit.ask({ day: '2026-03-02' }).state.moveCount).to.equal(2);
  });
});

describe('a dialog that is open over midnight', () => {
  it('learns of the new day, on any page', () => {
    const visit = new Visit({ date: march(1, 23, 58) });
    visit.send({ type: 'absence', changes: { inDialog: true } }).pass(3 * MINUTE);
    expect(visit.snapshot.today).to.equal('2026-03-02');
  });
});
