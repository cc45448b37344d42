import { chromeLauncher } from '@web/test-runner';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../browsers/chromium.js';
import { provideBrowser } from '../browsers/provide.js';
import { WebKitLauncher } from './webkit-launcher.js';

/** The test runner's launcher for `chromium`, `firefox` or `webkit`. */
export async function launcherFor(browser) {
  if (browser === 'chromium') {
    return chromeLauncher({ puppeteer, launchOptions: await chromiumOptions() });
  }
  const executablePath = await provideBrowser(browser);
  if (browser === 'webkit') return new WebKitLauncher(executablePath);
  return chromeLauncher({ puppeteer, launchOptions: { browser, executablePath } });
}
