import { expect } from 'chai';
import puppeteer, { type Browser, type Frame, type Page } from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { serve } from '../support/serve.js';
import { newTab, untilPart } from '../support/tabs.js';

type Server = Awaited<ReturnType<typeof serve>>;

/** Gives each test of a suite a tab with empty storage, a blog, and `dist` on another origin. */
export function useVisitor() {
  const visitor = {} as { tab: Page; blog: Server; files: Server; requests: string[] };
  const uncaught: string[] = [];
  let browser: Browser;

  before(async () => {
    browser = await puppeteer.launch(await chromiumOptions());
    visitor.blog = await serve('test/embedding');
    visitor.files = await serve('dist');
  });

  beforeEach(async () => {
    visitor.tab = await newTab(await browser.createBrowserContext(), uncaught);
    visitor.requests = [];
    visitor.tab.on('request', (request) => {
      if (!/^data:|favicon/.test(request.url())) visitor.requests.push(request.url());
    });
  });

  afterEach(async () => {
    await visitor.tab.browserContext().close();
    expect(uncaught.splice(0), 'uncaught errors').to.eql([]);
  });

  after(async () => {
    await browser.close();
    visitor.blog.close();
    visitor.files.close();
  });

  return visitor;
}

export async function labelOf(page: Page | Frame, tool: string) {
  const button = await untilPart(page, `tool ${tool}`);
  return button!.evaluate((node) => node.textContent!.trim());
}

export const recordIn = (page: Page | Frame) => page.$eval('solitaire-game', (game) => game.save());

/** Turns a card with the real mouse. */
export async function turnStock(page: Page | Frame) {
  const stock = await untilPart(page, 'pile stock');
  const { moves } = await recordIn(page);
  await stock.click();
  await page.waitForFunction(
    (made) => document.querySelector('solitaire-game')!.save().moves.length > made,
    {},
    moves.length,
  );
}
