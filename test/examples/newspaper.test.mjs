import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { openDays } from '../../demo/examples/newspaper/edition.mjs';
import { createApp } from '../../demo/examples/newspaper/server/app.mjs';
import { playMoves, textOf, turnCard, useChromium, waitForText } from './chromium.mjs';
import { dailyWin } from './wins.mjs';

const NOW = '2027-06-14T23:30:00Z';
const [today, yesterday] = openDays(new Date(NOW));

describe('the newspaper’s page', () => {
  const { visit } = useChromium();
  let server, address;
  before(async () => {
    server = createApp(() => new Date(NOW)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    address = `http://127.0.0.1:${server.address().port}/`;
  });
  after(() => server.close().closeAllConnections());

  /** The reader is in Los Angeles, where the paper's today has not begun. */
  async function openPaper(query = '', size) {
    const page = await visit('about:blank', size);
    await page.emulateTimezone('America/Los_Angeles');
    await page.evaluateOnNewDocument((now) => {
      window.shift = Date.parse(now) - Date.now();
      globalThis.Date = class extends Date {
        static now = () => super.now() + window.shift;
        constructor(...given) {
          super(...(given.length ? given : [Date.now()]));
        }
      };
    }, NOW);
    await page.goto(address + query);
    await page.waitForSelector('#archive a');
    return page;
  }

  const stateOf = (page) => page.$eval('solitaire-game', (game) => game.state);
  const follow = (page, link) => Promise.all([page.waitForNavigation(), page.click(link)]);

  it('a reader plays today’s deal from the paper’s header, wins and signs the board', async () => {
    const page = await openPaper();
    await waitForText(page, '#board-note', 'Nobody has won');
    await turnCard(page);
    await waitForText(page, '#moves', '1');

    await page.click('#pause');
    await waitForText(page, '#pause', 'Resume');
    assert.equal((await stateOf(page)).status, 'paused');
    await page.click('#pause');
    await waitForText(page, '#pause', 'Pause');
    await page.click('#undo');
    await waitForText(page, '#moves', '0');

    const { moves } = await dailyWin('klondike', today);
    assert.ok(await playMoves(page, moves));
    await page.locator('#enter-from-win').click();
    await page.keyboard.type('<img src=x> & Zoë\n');
    await waitForText(page, '#board-note', 'number 1');
    assert.equal(await textOf(page, '#board .yours bdi'), '<img src=x> & Zoë');
    assert.equal(await textOf(page, '#board .yours b'), `${moves.length}`);
    assert.equal(await page.$('#board img'), null);

    await page.reload();
    await waitForText(page, '#board', 'Zoë');
    assert.equal(await textOf(page, '#streak'), '1');
    assert.ok(await page.$('#entry[hidden]'), 'a win that was signed is not offered again');
    assert.ok(await page.$('#archive .won[aria-current]'));

    await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await page.click('#share');
    const shared = await page.evaluate(() => window.shared);
    assert.match(shared, new RegExp(`15 June. I won in ${moves.length} moves`));
    assert.ok(shared.endsWith(`${address}?day=${today}`));
  });

  it('a deal from the archive is won late, and today’s game waits', async () => {
    const page = await openPaper();
    await turnCard(page);
    await follow(page, `#archive [href$="${yesterday}"]`);
    await waitForText(page, '#edition', '14 June');
    assert.ok(await playMoves(page, (await dailyWin('klondike', yesterday)).moves));

    // A win can still be entered on a later visit.
    await page.reload();
    await page.locator('#name').fill('Reader');
    await page.keyboard.press('Enter');
    await waitForText(page, '#board small', 'late');
    assert.deepEqual([await textOf(page, '#days-won'), await textOf(page, '#streak')], ['1', '0']);

    await follow(page, `#archive [href$="${today}"]`);
    const { day, moveCount } = await stateOf(page);
    assert.deepEqual({ day, moveCount }, { day: today, moveCount: 1 });
  });

  it('a page left open overnight says which deal it shows, and offers the new one', async () => {
    const page = await openPaper();
    await page.evaluate(() => {
      window.shift += 24 * 60 * 60 * 1000;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    assert.equal(await textOf(page, '#edition'), 'From the archive: Tuesday 15 June');
    assert.ok(await page.$('#bulletin [href="?day=2027-06-16"]'));
    assert.equal((await stateOf(page)).day, today);
  });

  it('a link to a day that is not out yet says so, and the page fits a phone', async () => {
    const page = await openPaper('?day=2027-06-16', { width: 320, height: 640 });
    assert.match(await textOf(page, '#bulletin'), /no day in the archive/);
    assert.equal((await stateOf(page)).day, today);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
});
