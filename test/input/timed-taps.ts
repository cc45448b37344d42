import { devToolsAtOnce } from '../support/devtools.js';
import type { Point } from '../support/input.js';

export type Device = 'mouse' | 'finger';

const STEP_SECONDS = 0.02;
const GAP_SECONDS = 0.12;

/**
 * Real taps in quick succession, each along a path. Their events carry the times of a person's
 * taps, however long a busy machine takes over them. Chromium only.
 */
export async function timedTaps(device: Device, paths: Point[][], gapSeconds = GAP_SECONDS) {
  let timestamp = Date.now() / 1000;
  for (const [index, path] of paths.entries()) {
    const steps = [...path, path.at(-1)!].map((point, step) => {
      const phase = step === path.length ? 2 : Math.min(step, 1);
      timestamp += STEP_SECONDS;
      if (device === 'finger') {
        const type = ['touchStart', 'touchMove', 'touchEnd'][phase];
        return { type, timestamp, touchPoints: [point] };
      }
      const type = ['mousePressed', 'mouseMoved', 'mouseReleased'][phase];
      const buttons = Number(phase < 2);
      return { type, timestamp, ...point, button: 'left', buttons, clickCount: index + 1 };
    });
    await devToolsAtOnce(`Input.dispatch${device === 'finger' ? 'Touch' : 'Mouse'}Event`, steps);
    timestamp += gapSeconds;
  }
}
