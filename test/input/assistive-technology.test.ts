import { expect } from '@open-wc/testing';
import type { Protocol } from 'puppeteer-core';
import { watch } from '../element/support/events.js';
import { outlastDoubleTap } from '../element/support/gestures.js';
import { mountAt, settle, type Game } from '../element/support/page.js';
import { button, nameOf, part, press } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import type { Sketch } from '../support/arrange.js';
import { can, devTools, pointOf } from '../support/input.js';

describe('an activation by assistive technology', () => {
  let game: Game;
  let heard: ReturnType<typeof watch>;

  async function begin(sketch: Sketch) {
    game = await mountAt(sketch, 'style="width:640px;height:320px"');
    heard = watch(game);
  }

  (can.accessibilityTree ? it : it.skip)('is on offer for every card and pile', async () => {
    await begin(MID_GAME);
    // Chromium only focuses a role="button" that it does not count as clickable.
    const { documents, strings } = await devTools<Protocol.DOMSnapshot.CaptureSnapshotResponse>(
      'DOMSnapshot.captureSnapshot',
      { computedStyles: [] },
    );
    const { attributes, isClickable } = documents[0].nodes;
    const clickable = isClickable!.index.flatMap((node) =>
      attributes![node].map((at) => strings[at]),
    );
    const names = [...game.shadowRoot!.querySelectorAll('[role=button]')].map(nameOf);
    expect(names).to.include.members([
      'Ace of hearts, column 3, on 1 face down',
      'Column 5, empty',
    ]);
    expect(clickable).to.include.members(names);
  });

  /** As recorded through AT-SPI. Each aims at the node's centre, whatever lies over that. */
  const activations = {
    'as Chromium sends it': ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'],
    'as Firefox sends it': ['mousedown', 'mouseup', 'click'],
  };

  for (const [manner, types] of Object.entries(activations)) {
    async function activate(node: Element) {
      const { x: clientX, y: clientY } = pointOf(node);
      for (const type of types) {
        const init = { clientX, clientY, bubbles: true, composed: true, cancelable: true };
        const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
        node.dispatchEvent(
          new PointerEvent(type, { ...init, ...pointer, detail: Number(type === 'click') }),
        );
      }
      await settle(game);
    }

    it(`${manner} plays the card that it names, not the one over its centre`, async () => {
      await begin({ columns: ['2C | 9H 8S 7D', 'TS', '8C'] });
      await activate(part(game, 'rank-9 hearts'));
      expect(heard.moves()).to.eql(['t0>t1:3']);
    });

    it(`${manner} plays a card that is too thin for a finger`, async () => {
      await begin({ columns: ['2D 3D 4D 5D 6D 7D 8D 9D 2H 3H 4H 5H 9H 8S 7H', 'TS'] });
      await activate(part(game, 'rank-9 hearts'));
      expect(heard.moves()).to.eql(['t0>t1:3']);
    });

    it(`${manner} works after the mouse has been used`, async () => {
      await begin(MID_GAME);
      await press(game, 'Rules');
      await outlastDoubleTap();
      await activate(button(game, 'Close', 'dialog'));
      await activate(part(game, 'rank-a hearts'));
      await activate(button(game, 'Undo'));
      expect(heard.names()).to.eql(['move', 'undo']);
    });
  }
});
