import { chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../browsers/chromium.js';
import { provideBrowser } from '../browsers/provide.js';
import { BrowserPool } from './browser-pool.js';
import { WebKitLauncher } from './webkit-launcher.js';

// Starting a process for each page is much of the cost of a short test file.
const REUSE_PROCESSES = [
  '--disable-site-isolation-trials',
  '--disable-back-forward-cache',
  '--disable-features=ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess,RenderDocument',
];

/** The test runner's launcher for a number of copies of `chromium`, `firefox` or `webkit`. */
export async function launcherFor(browser, copies) {
  const executablePath = await provideBrowser(browser);
  const launchOptions =
    browser === 'chromium' ? await chromiumOptions(REUSE_PROCESSES) : { browser, executablePath };
  const launcher = () =>
    browser === 'webkit'
      ? new WebKitLauncher(executablePath)
      : chromeLauncher({ puppeteer, launchOptions });
  return new BrowserPool(Array.from({ length: copies }, launcher));
}
