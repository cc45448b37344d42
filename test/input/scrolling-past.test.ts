import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { gripOf, pathOf, shifted } from '../element/support/gestures.js';
import { add, frames, mount, mountAt, settle, until } from '../element/support/page.js';
import { has } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import { can, devTools, setViewport, touch, type Point } from '../support/input.js';

/** The finger rests before it lifts, so that the page does not glide on into the next test. */
async function swipeUp(from: Point) {
  await touch.start(from);
  await touch.move(shifted(from, 3, -60), { steps: 4 });
  await new Promise((resolve) => setTimeout(resolve, 120));
  await touch.end();
  await frames();
}

(can.touch ? describe : describe.skip)('a reader on a phone', () => {
  before(async () => {
    await setViewport({ width: 360, height: 640 });
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  });
  after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));

  const longPage = () => add('<div style="height:2000px"></div>');

  for (const pile of ['stock', 'tableau-0', 'foundation-0'] as const) {
    it(`scrolls past by a swipe from the ${pile}, and leaves no trace`, async () => {
      add('<div style="height:90px"></div>');
      const game = await mount('seed="1" style="height:500px"');
      longPage();
      const stored = { ...localStorage };
      const heard = watch(game);
      await swipeUp(gripOf(game, pile));
      await until(() => scrollY > 20);
      expect([heard.names(), game.statistics().played, has(game, 'tip')]).to.eql([[], 0, false]);
      expect([{ ...localStorage }, game.matches(':focus-within')]).to.eql([stored, false]);
    });
  }

  it('plays by a first tap, after which a swipe neither scrolls nor turns the stock', async () => {
    const game = await mountAt(MID_GAME, 'style="margin-top:90px;height:500px"');
    longPage();
    const heard = watch(game);
    await touch.tap(gripOf(game, 'stock'));
    await settle(game);
    await swipeUp(gripOf(game, 'stock'));
    expect([heard.moves(), scrollY]).to.eql([['s>w'], 0]);
  });

  it('is still passing after a sideways flick that moves nothing', async () => {
    const game = await mountAt(MID_GAME, 'style="margin-top:90px;height:500px"');
    longPage();
    const grip = gripOf(game, 'tableau-0');
    await touch.drag(grip, shifted(grip, -22, 0), { steps: 4 });
    await settle(game);
    await swipeUp(grip);
    await until(() => scrollY > 20);
  });

  it('can begin with a sideways drag', async () => {
    const game = await mountAt(MID_GAME);
    longPage();
    const heard = watch(game);
    await touch.drag(...pathOf(game, 't0>t6'), { steps: 8 });
    expect([heard.moves(), scrollY]).to.eql([['t0>t6'], 0]);
  });

  it('can begin with any drag on a page that cannot scroll', async () => {
    const game = await mountAt(MID_GAME, 'style="height:600px"');
    const heard = watch(game);
    await touch.drag(...pathOf(game, 't2>f0'), { steps: 10 });
    expect(heard.moves()).to.eql(['t2>f0']);
  });
});
