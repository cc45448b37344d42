import { devTools, devToolsAtOnce } from './devtools.js';
import { pathBetween, pointOf, type Point, type Target } from './points.js';

const fingers = new Map<number, Point>();

async function dispatch(type: string, touches: Iterable<[number, Point]>): Promise<void> {
  const touchPoints = [...touches].map(([id, { x, y }]) => ({ id, x, y }));
  await devTools('Input.dispatchTouchEvent', { type, touchPoints });
}

/** A real touch screen, where `can.touch`. Fingers are told apart by number. */
export const touch = {
  async start(target: Target, { finger = 0 } = {}) {
    fingers.set(finger, pointOf(target));
    await dispatch('touchStart', fingers);
  },

  async move(to: Target, { finger = 0, steps = 1 } = {}) {
    for (const point of pathBetween(fingers.get(finger)!, pointOf(to), steps)) {
      fingers.set(finger, point);
      await dispatch('touchMove', fingers);
    }
  },

  async end({ finger = 0 } = {}) {
    const point = fingers.get(finger)!;
    fingers.delete(finger);
    await dispatch('touchEnd', [[finger, point]]);
  },

  /** The system takes every finger away, as for an incoming call. */
  async cancel() {
    fingers.clear();
    await dispatch('touchCancel', []);
  },

  /** In one request, so that a busy machine cannot draw it out into a long press. */
  async tap(target: Target) {
    const touchPoints = [{ id: 0, ...pointOf(target) }];
    await devToolsAtOnce('Input.dispatchTouchEvent', [
      { type: 'touchStart', touchPoints },
      { type: 'touchEnd', touchPoints },
    ]);
  },

  async drag(from: Target, to: Target, { steps = 5 } = {}) {
    const end = pointOf(to);
    await touch.start(from);
    await touch.move(end, { steps });
    await touch.end();
  },
};

afterEach(async () => {
  if (fingers.size) await touch.cancel();
});
