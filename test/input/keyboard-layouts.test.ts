import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { mountAt, settle, type Game } from '../element/support/page.js';
import { dialogTitle, focused, part } from '../element/support/parts.js';
import { MID_GAME } from '../element/support/positions.js';
import { can, devTools } from '../support/input.js';

const [CONTROL, SHIFT] = [2, 8];

/** What the keys in the places of Q, W, D and Z type, where no key has those letters. */
const LAYOUTS = {
  Russian: 'й ц в я',
  Greek: '; ς δ ζ',
  Hebrew: "/ ' ג ז",
  Arabic: 'ض ص ي ئ',
  Thai: 'ๆ ไ ก ผ',
};

describe('on other keyboards', () => {
  let game: Game;
  let heard: ReturnType<typeof watch>;

  async function strike(key: string, code: string, modifiers = 0) {
    if (can.touch) {
      for (const type of ['rawKeyDown', 'keyUp']) {
        await devTools('Input.dispatchKeyEvent', { type, key, code, modifiers });
      }
    } else {
      // WebDriver knows only the American layout.
      const held = { ctrlKey: !!(modifiers & CONTROL), shiftKey: !!(modifiers & SHIFT) };
      game.shadowRoot!.activeElement!.dispatchEvent(
        new KeyboardEvent('keydown', { key, code, ...held, bubbles: true }),
      );
    }
    await settle(game);
  }

  beforeEach(async () => {
    game = await mountAt(MID_GAME);
    heard = watch(game);
    part(game, 'stock').focus();
  });

  for (const [layout, letters] of Object.entries(LAYOUTS)) {
    it(`${layout} keys go by their places`, async () => {
      const [q, w, d, z] = letters.split(' ');
      await strike(d, 'KeyD');
      await strike(z, 'KeyZ', CONTROL);
      await strike(z.toUpperCase(), 'KeyZ', CONTROL | SHIFT);
      await strike('3', 'Digit3');
      await strike(q, 'KeyQ');
      await strike(w, 'KeyW');
      expect(heard.moves()).to.eql(['s>w', 's>w', 't2>f0']);
      expect(dialogTitle(game)).to.match(/^Waste/);
    });
  }

  it('the Arabic question mark opens the help', async () => {
    await strike('؟', 'Slash', SHIFT);
    expect(dialogTitle(game)).to.contain('Thumb and Pouch');
  });

  it('Latin letters go by what is printed, as on German and Dvorak keyboards', async () => {
    await strike('d', 'KeyH');
    await strike('z', 'KeyY', CONTROL);
    await strike(';', 'KeyZ');
    await strike("'", 'KeyQ');
    await strike(',', 'KeyW');
    expect([heard.names(), dialogTitle(game)]).to.eql([['move', 'undo'], '']);
  });

  it('French digits work with or without Shift', async () => {
    await strike('é', 'Digit2');
    expect(focused(game)).to.equal('8 of hearts');
    await strike('3', 'Digit3', SHIFT);
    expect(focused(game)).to.equal('Ace of hearts');
  });
});
