import { expect, fixture, html, oneEvent, waitUntil } from '@open-wc/testing';
import { servePage } from './host-pages.js';
import {
  accessibilityTree,
  can,
  collectGarbage,
  emulateMedia,
  keyboard,
  mouse,
  setViewport,
  touch,
} from './input.js';

/** The trusted events of the given types that reach an element. */
function record<Kind extends Event>(element: Element, ...types: string[]): Kind[] {
  const events: Kind[] = [];
  for (const type of types) {
    element.addEventListener(type, (event) => event.isTrusted && events.push(event as Kind));
  }
  return events;
}

function pad(): Promise<HTMLElement> {
  return fixture(html`
    <div
      style="position: fixed; inset: 0; touch-action: none"
      @contextmenu=${(event: Event) => event.preventDefault()}
    ></div>
  `);
}

describe('real input', () => {
  it('drags with the button held', async () => {
    const events = record<PointerEvent>(await pad(), 'pointerdown', 'pointermove', 'pointerup');
    await mouse.drag({ x: 20, y: 30 }, { x: 200, y: 150 });
    const seen = events.map((event) => [event.type, event.buttons, event.x, event.y].join());
    expect(seen).to.include.members(['pointerdown,1,20,30', 'pointermove,1,200,150']);
    expect(seen.at(-1)).to.equal('pointerup,0,200,150');
  });

  it('double-clicks', async () => {
    const events = record<MouseEvent>(await pad(), 'click', 'dblclick');
    await mouse.click({ x: 300, y: 300 }, { count: 2 });
    expect(events.map((event) => event.type)).to.deep.equal(['click', 'click', 'dblclick']);
  });

  (can.otherButtons ? it : it.skip)('right-clicks, and left-clicks after it', async () => {
    const target = await pad();
    const events = record<PointerEvent>(target, 'pointerdown');
    await mouse.click(target, { button: 'right' });
    await mouse.click(target);
    expect(events.map((event) => event.button)).to.deep.equal([2, 0]);
  });

  it('types, and presses chords', async () => {
    const field = await fixture<HTMLInputElement>(html`<input aria-label="Field" />`);
    await mouse.click(field);
    await keyboard.type('a B?1+');
    expect(field.value).to.equal('a B?1+');

    const events = record<KeyboardEvent>(field, 'keydown');
    await keyboard.press('Control+z', 'Shift+ArrowLeft', 'Escape', 'Enter', 'Space');
    expect(
      events.map((event) => [event.key, event.ctrlKey, event.shiftKey]),
    ).to.deep.include.members([
      ['z', true, false],
      ['ArrowLeft', false, true],
      ['Escape', false, false],
      ['Enter', false, false],
      [' ', false, false],
    ]);
  });

  it('tabs both ways', async () => {
    const row = await fixture(html`<p><button>One</button><button>Two</button></p>`);
    row.querySelector('button')!.focus();
    await keyboard.press('Tab');
    expect(document.activeElement!.textContent).to.equal('Two');
    await keyboard.press('Shift+Tab');
    expect(document.activeElement!.textContent).to.equal('One');
  });

  (can.touch ? it : it.skip)('lifts one finger of two, then cancels the other', async () => {
    const events = record<PointerEvent>(await pad(), 'pointerdown', 'pointerup', 'pointercancel');
    const heard = (count: number) =>
      waitUntil(() => events.length >= count, `Touch ${count} never came`, { timeout: 30_000 });
    // Touches are routed by what was last drawn, so the pad has to be on screen first.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await touch.start({ x: 50, y: 50 });
    await heard(1);
    await touch.start({ x: 200, y: 50 }, { finger: 1 });
    await heard(2);
    await touch.end({ finger: 1 });
    await heard(3);
    await touch.cancel();
    await heard(4);
    expect(events.map((event) => [event.type, event.pointerType, event.isPrimary])).to.deep.equal([
      ['pointerdown', 'touch', true],
      ['pointerdown', 'touch', false],
      ['pointerup', 'touch', false],
      ['pointercancel', 'touch', true],
    ]);
  });
});

describe('control of the browser', () => {
  it('widens the viewport', async () => {
    await setViewport({ width: 1280, height: 900 });
    expect([innerWidth, innerHeight]).to.deep.equal([1280, 900]);
  });

  (can.viewport ? it : it.skip)('narrows the viewport to a phone’s', async () => {
    await setViewport({ width: 320, height: 640 });
    expect([innerWidth, innerHeight]).to.deep.equal([320, 640]);
  });

  (can.emulateMedia ? it : it.skip)('emulates preferences', async () => {
    const query = '(prefers-reduced-motion: reduce) and (forced-colors: active)';
    await emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
    expect(matchMedia(query).matches).to.equal(true);
    await emulateMedia();
    expect(matchMedia(query).matches).to.equal(false);
  });

  (can.accessibilityTree ? it : it.skip)('reads the accessibility tree', async () => {
    await fixture(html`<nav><button aria-label="Undo"></button><button hidden>No</button></nav>`);
    const tree = JSON.stringify(await accessibilityTree());
    expect(tree).to.contain('"role":"button","name":"Undo"').and.not.contain('"No"');
  });

  (can.collectGarbage ? it : it.skip)('collects garbage', async () => {
    const reference = new WeakRef({});
    await collectGarbage();
    expect(reference.deref()).to.equal(undefined);
  });

  it('serves a page under a content security policy', async () => {
    const titleUnder = async (csp: string): Promise<string> => {
      const page = '<title>blocked</title><script>document.title = "ran"</script>';
      const frame = document.createElement('iframe');
      frame.src = await servePage(page, { csp });
      await Promise.all([oneEvent(frame, 'load'), fixture(frame)]);
      return frame.contentDocument!.title;
    };
    expect(await titleUnder('')).to.equal('ran');
    expect(await titleUnder("script-src 'self'")).to.equal('blocked');
  });
});
