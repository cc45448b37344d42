import type { Page } from 'puppeteer-core';
import type { SolitaireGame } from '../../src/index.js';
import { partNamed } from '../support/tabs.js';

/** Runs a function on the tab's game, inside the page. */
export function withGame<Result, Value = undefined>(
  tab: Page,
  use: (game: SolitaireGame, value: Value) => Result,
  value?: Value,
) {
  return tab.$eval('solitaire-game', use as never, value) as Promise<Awaited<Result>>;
}

export const stateIn = (tab: Page) => withGame(tab, (game) => game.state);
export const statisticsIn = (tab: Page) => withGame(tab, (game) => game.statistics());

/** The words in a part of the game, or nothing where there is no such part. */
export function textIn(tab: Page, name: string) {
  return withGame(
    tab,
    (game, name) =>
      game.shadowRoot!.querySelector(`[part~=${name}]`)?.textContent!.replace(/\s+/g, ' ').trim() ??
      '',
    name,
  );
}

export function turnStock(tab: Page, times: number) {
  return withGame(
    tab,
    (game, times) => {
      while (times--) game.move({ from: 'stock', to: 'waste', count: 1 });
    },
    times,
  );
}

/** Clicks, with the real mouse, the button in a part whose words start in this way. */
export async function pressIn(tab: Page, name: string, words: string) {
  for (const button of await tab.$$(`${partNamed(name)} button`)) {
    const label = await button.evaluate((node) => node.ariaLabel ?? node.textContent!.trim());
    if (label.startsWith(words)) return button.click();
  }
  throw new Error(`There is no "${words}" in ${name}.`);
}
