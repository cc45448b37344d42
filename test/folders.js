// What runs each folder of tests. docs/internals/development.md says what the folders check.

/** Mocha runs these in Node. Some of them drive a browser of their own. */
export const IN_NODE = [
  'embedding',
  'engine',
  'examples',
  'package',
  'released',
  'session',
  'solvers',
  'storage',
  'tabs',
  'text',
  'wordpress',
];

/** Web Test Runner runs these in a browser. */
export const IN_BROWSER = ['demo', 'element', 'input', 'locales', 'long', 'support', 'view'];

/** These need a screen, the npm registry or WordPress, so they run only when they are named. */
export const ON_REQUEST = ['package', 'tabs', 'wordpress'];

/** These open a whole page for each test, which is slow. `npm test` leaves them out. */
export const WHOLE_PAGES = ['demo', 'embedding', 'examples', 'released'];

/** The tests of what can differ between engines, which Firefox and WebKit run too. */
export const IN_EVERY_ENGINE = [
  'test/input',
  'test/support',
  'test/element/{embedded,host-layout,host-size,loading,out-of-view,page-changes,saves}.test.ts',
  'test/view/{blend,every-state,focus,layout,motion,strips,theming}.test.ts',
];
