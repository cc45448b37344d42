import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { textOf, turnCard, useChromium, waitForText } from './chromium.mjs';

describe('the site, opened from disk', () => {
  const { visit, devTools } = useChromium();
  let scratch, site;
  before(() => {
    scratch = mkdtempSync(join(tmpdir(), 'solitaire site '));
    site = join(scratch, 'site');
    return build({ logLevel: 'warn', build: { outDir: site } });
  });
  after(() => rmSync(scratch, { recursive: true }));

  const addressOf = (...path) => pathToFileURL(join(...path)).href;

  async function openStudio() {
    const folder = mkdtempSync(join(scratch, 'downloads-'));
    const page = await visit(addressOf(site, 'index.html'));
    const devtools = await devTools();
    await devtools.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: page.browserContext().id,
      downloadPath: folder,
      eventsEnabled: true,
    });
    await waitForText(page, '#snippet', '<solitaire-game');
    await page.select('[name=language]', 'de');
    await page.select('[name=deal]', 'seed');
    await page.locator('[name=seed]').fill('Grüße & </script> 🂡');
    await page.click('[name=theme][value=midnight]');
    await page.select('[name=radius]', '12px');
    await page.$eval('[name=table]', (picker) => {
      picker.value = '#203040';
      picker.dispatchEvent(new Event('input', { bubbles: true }));
    });

    /** Presses a button or a link, and waits for the file that it gives. */
    async function download(selector, name) {
      const arrived = new Promise((resolve) => {
        devtools.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
      });
      await page.click(selector);
      await arrived;
      return join(folder, name);
    }
    return { page, folder, download };
  }

  /** Checks that a page or a frame shows the design that `openStudio` made, and plays. */
  async function assertDesign(page) {
    await turnCard(page);
    const shown = await page.$eval('solitaire-game', (game) => {
      const part = (name) => game.shadowRoot.querySelector(`[part~=${name}]`);
      return [
        game.state.seed,
        game.theme,
        part('undo').textContent.trim(),
        getComputedStyle(part('board')).backgroundColor,
        getComputedStyle(part('card')).borderTopLeftRadius,
      ];
    });
    assert.deepEqual(shown, [
      'Grüße & </script> 🂡',
      'midnight',
      'Zurück',
      'rgb(32, 48, 64)',
      '12px',
    ]);
  }

  it('every page of the built site opens from disk, with its styles and scripts', async () => {
    const page = await visit('about:blank');
    const refused = [];
    page.on('requestfailed', (request) => refused.push(request.url()));
    for (const name of ['../index', 'journal', 'arcade', 'own-controls', 'newspaper/index']) {
      await page.goto(addressOf(site, 'examples', `${name}.html`));
      await turnCard(page);
    }
    // Another example has begun the same daily deal.
    const moveCount = await page.$eval('solitaire-game', (game) => game.state.moveCount);
    await waitForText(page, '#moves', `${moveCount}`);
    await waitForText(page, '#board-note', 'npm run example:newspaper');
    await page.goto(addressOf(site, 'examples/check-win.html'));
    await waitForText(page, '#source', 'replay(record)');
    assert.deepEqual(
      refused.filter((address) => !address.includes('/scores/')),
      [],
    );
  });

  it('the studio hands out each built file, byte for byte', async () => {
    const { page, download } = await openStudio();
    const files = await page.$$eval('a[download]', (all) => all.map((a) => a.getAttribute('href')));
    assert.equal(files.length, 5);
    for (const file of files) {
      if (await page.$(`a[href="${file}"][hidden]`)) await page.click('[name=oneFile]');
      const saved = await download(`a[href="${file}"]`, basename(file));
      assert.ok(readFileSync(saved).equals(readFileSync(join('dist', file))), file);
    }
  });

  it('the one page plays the design, and asks for nothing', async () => {
    const { download } = await openStudio();
    const address = addressOf(await download('#one-page', 'solitaire.html'));
    const page = await visit('about:blank');
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(address);
    await assertDesign(page);
    assert.deepEqual(
      requests.filter((request) => !request.startsWith('data:')),
      [address],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  });

  it('the snippet and the iframe work on a page that is not UTF-8', async () => {
    const { page: studio, folder, download } = await openStudio();
    await studio.click('[name=oneFile]');
    for (const name of ['solitaire-game.classic.js', 'de.classic.js', 'embed.html']) {
      await download(`a[href$="${name}"]`, name);
    }
    await studio.locator('[name=folder]').fill(pathToFileURL(folder).pathname);

    const page = await visit('about:blank');
    for (const code of ['snippet', 'iframe']) {
      const pasted = await textOf(studio, `#${code}`);
      writeFileSync(join(folder, 'post.html'), `<!doctype html><meta charset="latin1">${pasted}`);
      await page.goto(addressOf(folder, 'post.html'));
      await assertDesign(page.frames().at(-1));
    }
  });
});
