import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import puppeteer, { type Page } from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/browsers/chromium.js';
import { lazyFiles } from '../../scripts/vite/files.js';

export const SCRIPT = 'solitaire-game.min.js';
/** The scripts of the releases are served under the names of their commits. */
export const FIRST_RELEASE = '33fda7c';
export const SECOND_RELEASE = 'f3f6255';
export const STILL_COPY = 'still-copy.js';
export const BY_CPU_TIME = process.env.CLOCK === 'cpu';
export const SLOWDOWN = Number(process.env.SLOWDOWN ?? (BY_CPU_TIME ? 1 : 4));

const PAGE = `<!doctype html>
  <html lang="en">
    <meta name="viewport" content="width=device-width" />
    <link rel="icon" href="data:," />
    <body style="margin: 0">
      <p style="margin: 0; font: 12px system-ui">A page with a game.</p>
      <solitaire-game seed="bench-1"></solitaire-game>
      <script>
        const game = document.querySelector('solitaire-game');
        const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.mark('to').startTime);
          port2.postMessage(0);
        }));
        // The TypeScript runner wraps the functions that are sent here in this.
        const __name = (value) => value;
      </script>
    </body>
  </html>`;

declare global {
  const game: HTMLElementTagNameMap['solitaire-game'];
  /** Resolves to the time just after the next frame is drawn. */
  function painted(): Promise<number>;
}

export interface Stage {
  version: string;
  /** The scripts that are served, by file name. */
  scripts: Map<string, string>;
  /** Every address asked for since the last visit began. */
  requests: string[];
  /** Runs a measurement in a fresh phone-sized page, with nothing cached or stored. */
  visit<Result>(
    measure: (page: Page) => Promise<Result>,
    options?: { slowdown?: number; script?: string | null },
  ): Promise<Result>;
  close(): Promise<void>;
}

export async function openStage(): Promise<Stage> {
  const scripts = new Map(
    [SCRIPT, ...lazyFiles()].map((file) => [file, readFileSync(`dist/${file}`, 'utf8')]),
  );
  const server = createServer(({ url }, response) => {
    const script = scripts.get(url!.slice(1));
    response.setHeader('Content-Type', `text/${script ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(script ?? PAGE);
  }).listen(0, '127.0.0.1');
  const browser = await puppeteer.launch(await chromiumOptions());
  const requests: string[] = [];

  return {
    version: await browser.version(),
    scripts,
    requests,
    async visit(measure, { slowdown = SLOWDOWN, script = SCRIPT } = {}) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.setViewport({ width: 390, height: 720 });
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      requests.length = 0;
      page.on('request', (request) => void requests.push(request.url()));
      if (script) await page.addScriptTag({ url: `/${script}`, type: 'module' });
      await settle(script ? 900 : 400);
      await page.emulateCPUThrottling(slowdown);
      const result = await measure(page);
      await context.close();
      return result;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function settle(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function ratio(ms: number, baselineMs: number): string {
  return `${(ms / baselineMs).toFixed(2)}× (${ms.toFixed(0)} ms against ${baselineMs.toFixed(0)})`;
}

export async function repeat<Result>(
  times: number,
  measure: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await measure(index));
  return results;
}
