import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { untilPart } from '../support/tabs.js';

/** Gives a suite a browser. An error in any of its pages fails the test. */
export function useChromium() {
  const visitors = [];
  const errors = [];
  let browser;

  before(async () => (browser = await puppeteer.launch(await chromiumOptions())));
  after(() => browser.close());
  afterEach(async () => {
    for (const visitor of visitors.splice(0)) await visitor.close();
    assert.deepEqual(errors.splice(0), []);
  });

  /** Opens an address for a visitor with nothing stored. */
  async function visit(address, { width = 1280, height = 900 } = {}) {
    const visitor = await browser.createBrowserContext();
    visitors.push(visitor);
    const page = await visitor.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) errors.push(message.text());
    });
    await page.setViewport({ width, height });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(address);
    return page;
  }

  return { visit, devTools: () => browser.target().createCDPSession() };
}

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.trim());

export function waitForText(page, selector, text) {
  const shows = (where, wanted) => document.querySelector(where)?.textContent.includes(wanted);
  return page.waitForFunction(shows, { polling: 50 }, selector, text);
}

/** Turns a card with the real mouse, in the first game of a page or a frame. */
export async function turnCard(page) {
  await page.$eval('solitaire-game', (game) => game.scrollIntoView({ behavior: 'instant' }));
  await (await untilPart(page, 'pile stock')).click();
  await page.waitForFunction(() => document.querySelector('solitaire-game').layout.waste.length);
}

export function playMoves(page, moves) {
  return page.$eval('solitaire-game', (game, all) => all.every((move) => game.move(move)), moves);
}
