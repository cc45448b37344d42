import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { untilPart } from '../support/tabs.js';

/**
 * Serves a built site, hands its first page to `use`, and fails on any error in the page, or
 * complaint about hydration.
 */
export async function visit(folder, use) {
  const browser = await puppeteer.launch(await chromiumOptions());
  const server = createServer(sirv(folder));
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (/hydrat/i.test(message.text())) errors.push(message.text());
    });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Turns a card with the real mouse. */
export async function clickStock(page) {
  await (await untilPart(page, 'pile stock')).click();
  await page.waitForFunction(() => document.querySelector('solitaire-game').layout.waste.length);
}

export async function waitForOutput(page, text) {
  await page.waitForFunction(
    (wanted) => document.querySelector('output').textContent.trim() === wanted,
    {},
    text,
  );
}
