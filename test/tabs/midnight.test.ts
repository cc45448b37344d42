import { expect } from 'chai';
import type { Page } from 'puppeteer-core';
import { dailySeed, deal } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { takeClock } from './browser-clock.js';
import { pressIn, stateIn, statisticsIn, textIn, turnStock, withGame } from './table.js';
import { switchTo, untilHidden, useWindow } from './window.js';

const VARIANT = 'thumb-and-pouch';
const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-03-01', '2027-03-02', '2027-03-03'];
/** A time in Tokyo, whose midnight is not that of UTC. */
const at = (day: string, time: string) => `${day}T${time}+09:00`;

describe('around midnight', () => {
  const { openTab } = useWindow();
  let tab: Page;
  let clock: Awaited<ReturnType<typeof takeClock>>;

  async function visit(time: string, attributes = 'daily') {
    const page = `<solitaire-game variant="${VARIANT}" ${attributes}></solitaire-game>`;
    tab = await openTab(page);
    clock = await takeClock(tab, time, 'Asia/Tokyo');
    await reload();
  }

  const reload = () => clock.during(tab.reload());
  const press = (name: string, words: string) => clock.during(pressIn(tab, name, words));

  /** Spends the time until then in another tab. */
  async function comeBack(time: string) {
    await openTab('<p>Something else', '/other');
    await clock.during(untilHidden(tab));
    await clock.passUntil(time);
    await clock.during(switchTo(tab));
  }

  /** Wins the deal on the table from its start. */
  async function win() {
    const { seed } = await stateIn(tab);
    const { moves } = await solve(deal(VARIANT, seed!), { timeLimitMs: Infinity });
    await withGame(
      tab,
      (game, moves) => {
        while (game.undo());
        for (const move of moves!) game.move(move);
      },
      moves,
    );
    expect(await stateIn(tab)).to.include({ status: 'won' });
  }

  const dailyOf = (day: string) => ({ day, seed: dailySeed(VARIANT, day) });

  it('a daily deal played at 23:55 resumes at 00:01, and its win keeps the streak', async () => {
    await visit(at(MONDAY, '12:00'));
    await win();
    await comeBack(at(TUESDAY, '23:55'));
    await turnStock(tab, 3);
    await clock.passUntil(at(WEDNESDAY, '00:01'));
    await reload();
    expect(await stateIn(tab)).to.include({ ...dailyOf(TUESDAY), moveCount: 3 });
    expect(await textIn(tab, 'status')).to.match(/Daily deal of Mar\w* 2\b/);
    await press('toolbar', 'Menu');
    expect(await textIn(tab, 'menu-dialog')).to.match(/Daily streak ?1/);
    await win();
    expect(await statisticsIn(tab)).to.include({ dailyStreak: 2, streak: 2 });
    await press('win-dialog', 'Today’s deal');
    expect(await stateIn(tab)).to.include({ ...dailyOf(WEDNESDAY), moveCount: 0 });
  });

  it('an hour later the new deal opens, with the unfinished one a tap away', async () => {
    await visit(at(MONDAY, '23:55'));
    await turnStock(tab, 3);
    await comeBack(at(TUESDAY, '00:57'));
    expect(await stateIn(tab)).to.include({ ...dailyOf(TUESDAY), moveCount: 0 });
    await reload();
    await press('tip', 'Continue it');
    expect(await stateIn(tab)).to.include({ ...dailyOf(MONDAY), moveCount: 3 });
  });

  it('a page with a seed resumes another game for an hour, and then offers it', async () => {
    await visit(at(MONDAY, '23:30'), 'seed="fixed"');
    await press('toolbar', 'New game');
    await turnStock(tab, 7);
    const { seed } = await stateIn(tab);
    await comeBack(at(TUESDAY, '00:25'));
    await reload();
    expect(await stateIn(tab)).to.include({ seed, moveCount: 7 });
    await comeBack(at(TUESDAY, '00:35'));
    await reload();
    expect(await stateIn(tab)).to.include({ seed: 'fixed', moveCount: 0 });
    await press('tip', 'Continue it');
    expect(await stateIn(tab)).to.include({ seed, moveCount: 7 });
  });

  it('a tab that was left on a win shows the new deal next morning', async () => {
    await visit(at(MONDAY, '21:00'));
    await win();
    await comeBack(at(TUESDAY, '08:00'));
    expect(await stateIn(tab)).to.include({ ...dailyOf(TUESDAY), status: 'ready' });
    expect(await textIn(tab, 'dialog')).to.equal('');
  });

  it('a window that stays on show moves on from a game that was left at midnight', async () => {
    await visit(at(MONDAY, '23:58'));
    await turnStock(tab, 3);
    // A stopped clock spares the test an hour of ticks.
    await withGame(tab, (game) => (game.paused = true));
    await clock.passUntil(at(TUESDAY, '00:30'));
    expect(await stateIn(tab)).to.include({ ...dailyOf(MONDAY), moveCount: 3 });
    await clock.passUntil(at(TUESDAY, '02:01'));
    expect(await stateIn(tab)).to.include({ ...dailyOf(TUESDAY), moveCount: 0 });
  });

  it('an untouched deal changes at the stroke of the page’s own midnight', async () => {
    await visit(at(TUESDAY, '08:58'), 'daily time-zone="UTC"');
    await clock.passUntil(at(TUESDAY, '08:59:59'));
    expect(await stateIn(tab)).to.include(dailyOf(MONDAY));
    await clock.passUntil(at(TUESDAY, '09:00:01'));
    expect(await stateIn(tab)).to.include(dailyOf(TUESDAY));
  });

  it('a random game on the daily page is not stamped as the daily, nor hides it', async () => {
    await visit(at(MONDAY, '08:00'));
    await press('toolbar', 'New game');
    await turnStock(tab, 2);
    expect(await stateIn(tab)).to.include({ day: null });
    await comeBack(at(MONDAY, '12:00'));
    await reload();
    expect(await stateIn(tab)).to.include({ ...dailyOf(MONDAY), moveCount: 0 });
  });

  it('a daily deal counts once, and one left unfinished ends the streak', async () => {
    await visit(at(MONDAY, '12:00'));
    await win();
    await withGame(tab, (game) => game.restart());
    await win();
    expect(await statisticsIn(tab)).to.include({ played: 1, won: 1, streak: 1 });
    await comeBack(at(TUESDAY, '12:00'));
    await turnStock(tab, 1);
    await comeBack(at(WEDNESDAY, '12:00'));
    await win();
    expect(await statisticsIn(tab)).to.include({ played: 3, won: 2, streak: 1, dailyStreak: 1 });
  });
});
