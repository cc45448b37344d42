import { provideBrowser } from './provide.js';

/** Puppeteer's launch options for a Chromium that keeps off the network. */
export async function chromiumOptions(moreArgs = []) {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return { executablePath: await provideBrowser('chromium'), args: [...args, ...moreArgs] };
}
