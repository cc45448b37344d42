import { expect } from 'chai';
import puppeteer, { type Browser, type BrowserContext, type Page } from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { startVirtualScreen } from '../../scripts/browsers/virtual-screen.js';
import { serve } from '../support/serve.js';
import { newTab, untilPart } from '../support/tabs.js';

const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8">
  <script type="module" src="/solitaire-game.min.js"></script>`;

/** Switches to a tab as a person would, which hides the tab that was in front. */
export async function switchTo(tab: Page) {
  await tab.bringToFront();
  await tab.waitForFunction(() => document.visibilityState === 'visible');
}

/** Waits until a tab knows that it is hidden. A hidden tab draws no frames, so this uses a timer. */
export async function untilHidden(tab: Page) {
  await tab.waitForFunction(() => document.visibilityState === 'hidden', { polling: 20 });
}

/**
 * Gives each test of the suite that calls it a real Chromium window with empty storage. In a
 * headless browser every tab counts as visible; here only the one in front does.
 */
export function useWindow() {
  let screen: Awaited<ReturnType<typeof startVirtualScreen>> | undefined;
  let site: Awaited<ReturnType<typeof serve>>;
  let browser: Browser;
  let context: BrowserContext;
  const uncaught: string[] = [];

  before(async () => {
    site = await serve('dist');
    if (process.platform === 'linux') screen = await startVirtualScreen();
    browser = await puppeteer.launch({
      ...(await chromiumOptions()),
      headless: false,
      env: { ...process.env, DISPLAY: screen?.display, WAYLAND_DISPLAY: undefined },
    });
  });

  beforeEach(async () => {
    context = await browser.createBrowserContext();
  });

  afterEach(async () => {
    await context.close();
    expect(uncaught.splice(0), 'uncaught errors').to.eql([]);
  });

  after(async () => {
    await browser?.close();
    screen?.stop();
    site.close();
  });

  return {
    /** Opens a page with the built script in a new tab, in front. Tabs share their storage. */
    async openTab(body: string, path = '/page') {
      site.pages[path] = HEAD + body;
      const tab = await newTab(context, uncaught);
      await tab.goto(site.origin + path);
      await switchTo(tab);
      if (await tab.$('solitaire-game')) await untilPart(tab, 'card');
      return tab;
    },
  };
}
