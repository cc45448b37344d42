/** The engine that is running the tests. */
export const browser = document.documentElement.dataset.browser as
  'chromium' | 'firefox' | 'webkit';

const hasDevTools = browser === 'chromium';

/**
 * What can be done in this browser besides the left button and keys, which work in all three.
 * A test that needs more skips itself: `(can.touch ? it : it.skip)(...)`.
 */
export const can = {
  /** The right and middle buttons, which WebKit's driver presses but never releases. */
  otherButtons: browser !== 'webkit',
  /** The mouse at a point outside the viewport. */
  leaveWindow: hasDevTools,
  touch: hasDevTools,
  /** A viewport of any size. WebKit's resizes too, but to no less than about 450 px wide. */
  viewport: browser !== 'webkit',
  emulateMedia: hasDevTools,
  accessibilityTree: hasDevTools,
  collectGarbage: hasDevTools,
};
