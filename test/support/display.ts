import { setViewport as resizePage } from '@web/test-runner-commands';
import { can } from './browser.js';
import { devTools } from './devtools.js';

interface Media {
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
  colorScheme?: 'light' | 'dark';
}

/** Resizes the page, which each file finds at 800 by 600. */
export async function setViewport(size: { width: number; height: number }): Promise<void> {
  await resizePage(size);
  await new Promise(requestAnimationFrame);
}

/** Sets the visitor's preferences until the next call, where `can.emulateMedia`. */
export async function emulateMedia(media: Media = {}): Promise<void> {
  await devTools('Emulation.setEmulatedMedia', {
    features: [
      { name: 'prefers-reduced-motion', value: media.reducedMotion ?? '' },
      { name: 'forced-colors', value: media.forcedColors ?? '' },
      { name: 'prefers-color-scheme', value: media.colorScheme ?? '' },
    ],
  });
}

// The next file is given the same tab.
after(async () => {
  if (can.emulateMedia) await emulateMedia();
});
