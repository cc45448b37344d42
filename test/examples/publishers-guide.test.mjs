// Runs the snippets of docs/publishers.md as they are written there.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express from 'express';
import { dailySeed, scoreOf } from 'solitaire-game/engine';
import { playMoves, turnCard, useChromium, waitForText } from './chromium.mjs';
import { dailyWin } from './wins.mjs';

const guide = readFileSync('docs/publishers.md', 'utf8');
const snippets = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);
const [headerHtml, archiveHtml, contestHtml] = snippets('html');
const [start, header, archive, sendWin, serverCheck, sync] = snippets('js');

const engine = import.meta.resolve('solitaire-game/engine');
const { checkWin } = await import(
  `data:text/javascript,${encodeURIComponent(serverCheck.replace('solitaire-game/engine', engine))}`
);

const DAY = '2026-11-03';
const win = await dailyWin('klondike', DAY);
const onDay = `${archive}; Object.assign(window, { hasWon, game }); openDay('${DAY}');`;

describe('the publishers’ guide', () => {
  const { visit } = useChromium();
  let source, account, server;
  const app = express().use(express.json(), express.static('dist'));
  app.get('/', (_, response) => response.send(source));
  app.post('/wins', ({ body }, response) => response.json(checkWin(body.record, body.day)));
  app.get('/my/solitaire', (_, response) => response.status(account ? 200 : 404).json(account));
  app.put('/my/solitaire', ({ body }, response) => response.json((account = body)));
  before(() => once((server = app.listen(0, '127.0.0.1')), 'listening'));
  after(() => server.close().closeAllConnections());

  async function run(html, script) {
    source = `<!doctype html><script defer src="/solitaire-game.classic.js"></script>${html}
    <script type="module">${start}${script}; window.ready = true;</script>`;
    const page = await visit(`http://127.0.0.1:${server.address().port}/`);
    await page.waitForFunction('window.ready');
    return page;
  }

  it('the header follows the game, and drives it', async () => {
    const page = await run(headerHtml, header);
    await turnCard(page);
    await waitForText(page, '#figures', 'Moves: 1. Seconds: 1.');
    await page.click('#undo');
    await waitForText(page, '#figures', 'Moves: 0.');
    await page.click('#pause');
    await waitForText(page, '#pause', 'Resume');
  });

  it('a day from the archive is won, and passes the server’s check', async () => {
    const page = await run(archiveHtml, onDay + sendWin);
    assert.equal(await page.evaluate('game.state.seed'), dailySeed('klondike', DAY));
    const answer = page.waitForResponse((response) => response.url().endsWith('/wins'));
    assert.ok(await playMoves(page, win.moves));
    assert.deepEqual(await (await answer).json(), { moves: win.moves.length, score: scoreOf(win) });
    assert.equal(await page.evaluate(`hasWon('${DAY}')`), true);

    assert.throws(() => checkWin(win, '2026-11-04'), /not the deal/);
    assert.throws(() => checkWin({ ...win, moves: [] }, DAY), /not won/);
  });

  it('a contest’s player cannot undo, and its script can', async () => {
    const page = await run(contestHtml, 'window.game = game');
    await turnCard(page);
    await page.keyboard.press('z');
    assert.equal(await page.evaluate('game.state.moveCount'), 1);
    assert.equal(await page.evaluate('game.undo()'), true);
  });

  it('a win on one device arrives on another, and counts once', async () => {
    const phone = await run(archiveHtml, onDay + sync);
    const sent = phone.waitForResponse((response) => response.request().method() === 'PUT');
    await playMoves(phone, win.moves);
    await sent;

    const desktop = await run(archiveHtml, `window.game = game; ${sync}; await sync()`);
    const { won, daysWon } = await desktop.evaluate('game.statistics()');
    assert.deepEqual({ won, daysWon }, { won: 1, daysWon: [DAY] });
  });
});
