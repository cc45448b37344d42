import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../../scripts/browsers/chromium.js';
import { serve } from '../../support/serve.js';
import { newTab } from '../../support/tabs.js';

/** A page of a host's, as seen on a date. */
export interface Visit {
  path: string;
  attributes: string;
  day: string;
}

const EVENTS = ['deal', 'move', 'undo', 'win', 'stuck', 'game-error'];

/** The page's clock runs from noon on the day. It has `game`, and its events in `heard`. */
const pageFor = ({ attributes, day }: Visit) => `<!doctype html><html lang="en">
  <meta charset="utf-8">
  <script>
    const RealDate = Date;
    const setDay = (day) => (window.shift = new RealDate(day + 'T12:00') - RealDate.now());
    setDay('${day}');
    Date = class extends RealDate {
      static now = () => RealDate.now() + shift;
      constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    };
    const heard = [];
    for (const type of ${JSON.stringify(EVENTS)}) {
      addEventListener(type, ({ detail }) => heard.push({ type, detail }));
    }
  </script>
  <solitaire-game ${attributes}></solitaire-game>
  <script>const game = document.querySelector('solitaire-game');</script>
  <script type="module" src="/solitaire-game.min.js"></script>`;

/** A site that uses the built script, and one visitor's browser. */
export async function openSite() {
  const server = await serve('dist', { '/blank': '<!doctype html>' });
  const browser = await puppeteer.launch(await chromiumOptions());
  const uncaught: string[] = [];
  const tab = await newTab(browser.defaultBrowserContext(), uncaught);
  await tab.setViewport({ width: 1000, height: 900 });
  await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  // The game saves as its page closes, so storage is only touched from a page without one.
  const leave = () => tab.goto(`${server.origin}/blank`);

  return {
    tab,
    uncaught,

    async visit(visit: Visit) {
      server.pages[visit.path.split(/[?#]/)[0]] = pageFor(visit);
      await tab.goto(server.origin + visit.path);
      await tab.waitForFunction(`heard.some(({ type }) => type === 'deal')`);
    },

    async replaceStorage(entries: Record<string, string>) {
      await leave();
      await tab.evaluate((stored) => {
        localStorage.clear();
        Object.assign(localStorage, stored);
      }, entries);
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;

export const RELEASED_GAMES = [
  'threes-company',
  'thumb-and-pouch',
  'klondike',
  'chinaman',
  'forty-thieves',
  'deuces',
];
