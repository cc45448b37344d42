// Everything a test needs to act as a person does. The events are the browser's own.

export { browser, can } from './browser.js';
export { accessibilityTree, collectGarbage, devTools, type AccessibleNode } from './devtools.js';
export { emulateMedia, setViewport } from './display.js';
export { keyboard, mouse } from './mouse-and-keys.js';
export { pointOf, type Point, type Target } from './points.js';
export { touch } from './touch.js';
