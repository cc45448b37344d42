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

/** Runs in the page. */
function whenSized(width, height, done) {
  const check = () => innerWidth === width && innerHeight === height && done();
  addEventListener('resize', check);
  check();
}

const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const press = (button) => ({ type: 'pointerDown', button: codeOf(button) });
const release = (button) => ({ type: 'pointerUp', button: codeOf(button) });

/** The part of Puppeteer's page that the tests use, and `hasFocus`, over a W3C WebDriver session. */
export async function webDriverPage(request) {
  const act = (type, ...actions) =>
    request('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const inPage = (script, ...args) =>
    request('POST', '/execute/async', { script: `(${script})(...arguments)`, args });

  // WebDriver sizes the window, so allow for whatever surrounds the page.
  const inner = await inPage((done) =>
    requestAnimationFrame(() => done({ width: innerWidth, height: innerHeight })),
  );
  const outer = await request('GET', '/window/rect');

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

    async setViewport({ width, height }) {
      await request('POST', '/window/rect', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
      await inPage(whenSized, width, height);
    },
  };
}
