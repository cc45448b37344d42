import { chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../browsers/chromium.js';
import { provideBrowser } from '../browsers/provide.js';
import { BrowserPool } from './browser-pool.js';
import { WebKitLauncher } from './webkit-launcher.js';

/** The test runner's launcher for a number of copies of `chromium`, `firefox` or `webkit`. */
export async function launcherFor(browser, copies) {
  const executablePath = await provideBrowser(browser);
  const launchOptions =
    browser === 'chromium' ? await chromiumOptions() : { browser, executablePath };
  const launcher = () =>
    browser === 'webkit'
      ? new WebKitLauncher(executablePath)
      : chromeLauncher({ puppeteer, launchOptions });
  return new BrowserPool(Array.from({ length: copies }, launcher));
}
