const RESIZE_ATTEMPTS = 20;

/** The WebDriver codes of the keys that are not characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F1: '\uE031',
  Meta: '\uE03D',
};

function codeOf(button) {
  // Once pressed, any other button would stay down for every later test.
  if (button !== 'left') throw new Error(`WebKitWebDriver cannot release the ${button} button.`);
  return 0;
}

const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const press = (button) => ({ type: 'pointerDown', button: codeOf(button) });
const release = (button) => ({ type: 'pointerUp', button: codeOf(button) });

/** The part of Puppeteer's page that the tests use, and `hasFocus`, over a W3C WebDriver session. */
export function webDriverPage(request) {
  const act = (type, ...actions) =>
    request('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const sizesAfterPaint = () =>
    request('POST', '/execute/async', {
      script: `const done = arguments[0];
        requestAnimationFrame(() => setTimeout(() => done([innerWidth, innerHeight]), 50));`,
      args: [],
    });

  return {
    goto: (url) => request('POST', '/url', { url }),
    url: () => request('GET', '/url'),
    hasFocus: () =>
      request('POST', '/execute/sync', { script: 'return document.hasFocus()', args: [] }),
    close: () => request('DELETE', ''),
    mouse: {
      move: (x, y) => act('pointer', moveTo(x, y)),
      down: ({ button }) => act('pointer', press(button)),
      up: ({ button }) => act('pointer', release(button)),
      async click(x, y, { button, count }) {
        // One request, so that a slow machine cannot part a double click.
        const clicks = Array(count).fill([press(button), release(button)]);
        await act('pointer', moveTo(x, y), ...clicks.flat());
      },
    },
    keyboard: {
      down: (key) => act('key', { type: 'keyDown', value: KEYS[key] ?? key }),
      up: (key) => act('key', { type: 'keyUp', value: KEYS[key] ?? key }),
    },

    /** WebDriver sizes the window, so allow for whatever surrounds the page. */
    async setViewport({ width, height }) {
      for (let attempt = 0; attempt < RESIZE_ATTEMPTS; attempt++) {
        const [innerWidth, innerHeight] = await sizesAfterPaint();
        if (innerWidth === width && innerHeight === height) return;
        const outer = await request('GET', '/window/rect');
        await request('POST', '/window/rect', {
          width: outer.width + width - innerWidth,
          height: outer.height + height - innerHeight,
        });
      }
      throw new Error(`The window cannot be given a viewport of ${width} by ${height}.`);
    },
  };
}
