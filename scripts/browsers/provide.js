import { execFileSync } from 'node:child_process';
import {
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import which from 'which';
import { BROWSERS, DOWNLOAD_CACHE } from './catalog.js';

async function findDownloaded({ download }) {
  const cached = await getInstalledBrowsers({ cacheDir: DOWNLOAD_CACHE });
  return cached.find(({ browser }) => browser === download)?.executablePath;
}

function installFromDebian({ debianPackages }) {
  console.log(`Installing with apt: ${debianPackages.join(', ')}.`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const apt = (...args) =>
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], options);
  apt('update');
  // Without recommended packages, a bare system would have no font to lay text out with.
  apt('install', '-y', '--no-install-recommends', 'fonts-liberation', ...debianPackages);
}

async function downloadToCache({ download: browser }) {
  console.log(`Downloading ${browser} into ${DOWNLOAD_CACHE}.`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
  await install({ browser, buildId, cacheDir: DOWNLOAD_CACHE });
}

/** The executable for `chromium`, `firefox` or `webkit`, installed first if there is none. */
export async function provideBrowser(name) {
  if (!Object.hasOwn(BROWSERS, name)) {
    throw new Error(`Unknown browser "${name}". Choose from ${Object.keys(BROWSERS).join(', ')}.`);
  }
  const browser = BROWSERS[name];
  const find = async () => browser.find() ?? (await findDownloaded(browser));
  const present = await find();
  if (present) return present;

  console.log(`No ${browser.title} was found.`);
  const hasApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const ways = [hasApt && installFromDebian, browser.download && downloadToCache];
  for (const getBrowser of ways.filter(Boolean)) {
    try {
      await getBrowser(browser);
    } catch (error) {
      console.error(`That failed: ${error.message}`);
    }
    const installed = await find();
    if (installed) return installed;
  }
  throw new Error(browser.advice);
}
