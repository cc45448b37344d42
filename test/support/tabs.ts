import type { BrowserContext, ElementHandle, Frame, Page } from 'puppeteer-core';

/** For tests in Node: a new tab, whose uncaught errors are added to a list. */
export async function newTab(context: BrowserContext, uncaught: string[]) {
  const tab = await context.newPage();
  // This only catches hangs: no test should fail for running on a slow machine.
  tab.setDefaultTimeout(90_000);
  tab.on('pageerror', (error) => uncaught.push(`${error}`));
  // tsx wraps named functions in this call, even in those that are sent to the page.
  await tab.evaluateOnNewDocument('window.__name = (fn) => fn');
  return tab;
}

const selectorOf = (names: string) => names.replace(/(\S+)\s*/g, '[part~="$1"]');

/** Puppeteer's selector for a part of the game, such as `tool undo`. */
export const partNamed = (names: string) => `solitaire-game >>> ${selectorOf(names)}`;

/** Waits for a part. Puppeteer's `waitForSelector` misses changes inside a shadow root. */
export function untilPart(page: Page | Frame, names: string) {
  return page.waitForFunction(
    (selector) => document.querySelector('solitaire-game')?.shadowRoot?.querySelector(selector),
    {},
    selectorOf(names),
  ) as Promise<ElementHandle>;
}
