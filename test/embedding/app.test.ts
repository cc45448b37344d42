import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { build } from 'vite';
import { serve } from '../support/serve.js';
import { untilPart } from '../support/tabs.js';
import { recordIn, turnStock, useVisitor } from './visitor.js';

describe('the site’s page with only the game', () => {
  const visitor = useVisitor();
  const outDir = mkdtempSync(join(tmpdir(), 'solitaire-site-'));
  after(() => rmSync(outDir, { recursive: true }));

  it('can be installed, and plays and gives hints once its server has gone', async function () {
    this.timeout(180_000);
    await build({ logLevel: 'silent', build: { outDir } });
    const [site, { tab }] = [await serve(outDir), visitor];
    try {
      await tab.goto(`${site.origin}/app.html`);
      await tab.waitForFunction('navigator.serviceWorker.controller');
      const { errors, manifest } = await (await tab.createCDPSession()).send('Page.getAppManifest');
      expect([errors, manifest.display, manifest.icons!.length]).to.eql([[], 'kStandalone', 3]);
    } finally {
      site.close();
    }
    await tab.goto(`${site.origin}/app.html?solitaire=klondike:0c`);
    await turnStock(tab);
    expect((await recordIn(tab)).seed).to.equal('0c');
    await (await untilPart(tab, 'tool hint')).click();
    await untilPart(tab, 'hinted');
  });
});
