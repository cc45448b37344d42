import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Launcher } from 'chrome-launcher';
import which from 'which';

export const DOWNLOAD_CACHE = join(homedir(), '.cache', 'solitaire-game', 'browsers');

function firstInstalled(candidates) {
  return candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

function windowsPaths(path) {
  const folders = [process.env['ProgramFiles(x86)'], process.env.ProgramFiles];
  return folders.filter(Boolean).map((folder) => join(folder, path));
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is ${path}, but there is no such file.`);
  return path || undefined;
}

/** Chrome in the places usual for the system. The search throws on a Linux that has none. */
function systemChrome() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined;
  }
}

/** For each engine: how to find it, the two ways to get it, and what to say when both fail. */
export const BROWSERS = {
  chromium: {
    title: 'Chrome, Chromium or Edge',
    find: () =>
      fromSetting('CHROME_PATH') ??
      systemChrome() ??
      firstInstalled([
        'chromium',
        'microsoft-edge',
        'microsoft-edge-stable',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
        ...windowsPaths('Microsoft/Edge/Application/msedge.exe'),
      ]),
    debianPackages: ['chromium'],
    download: 'chrome',
    advice:
      'Install Chrome, Chromium or Edge (on Debian: sudo apt-get install chromium), ' +
      'or set CHROME_PATH to its executable.',
  },
  firefox: {
    title: 'Firefox',
    find: () =>
      fromSetting('FIREFOX_PATH') ??
      firstInstalled([
        'firefox',
        'firefox-esr',
        '/Applications/Firefox.app/Contents/MacOS/firefox',
        ...windowsPaths('Mozilla Firefox/firefox.exe'),
      ]),
    debianPackages: ['firefox-esr'],
    download: 'firefox',
    advice:
      'Install Firefox (on Debian: sudo apt-get install firefox-esr), ' +
      'or set FIREFOX_PATH to its executable.',
  },
  webkit: {
    title: 'WebKitWebDriver with Xvfb',
    find: () => firstInstalled(['Xvfb']) && firstInstalled(['WebKitWebDriver']),
    debianPackages: ['webkit2gtk-driver', 'xvfb'],
    advice:
      'The WebKit tests need Linux with WebKitGTK ' +
      '(on Debian: sudo apt-get install webkit2gtk-driver xvfb).',
  },
};
