import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { clickCard, gripOf, outlastDoubleTap, shifted } from '../element/support/gestures.js';
import { arrange, frames, mountAt, settle, type Game } from '../element/support/page.js';
import {
  button,
  buttonNames,
  dialogTitle,
  has,
  part,
  togglePicking,
} from '../element/support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, MID_GAME, play } from '../element/support/positions.js';
import { touchGame } from '../element/support/reader.js';
import { expectShown, topOf } from '../element/support/table.js';
import { can, devTools, keyboard, mouse, pointOf, type Point } from '../support/input.js';
import { timedTaps, type Device } from './timed-taps.js';

let game: Game;
let heard: ReturnType<typeof watch>;

async function begin(sketch = MID_GAME, variant?: string) {
  await arrange(game, sketch, variant);
  heard = watch(game);
}

beforeEach(async () => {
  game = await mountAt(MID_GAME);
  heard = watch(game);
});

const devices: Device[] = can.touch ? ['mouse', 'finger'] : [];
for (const device of devices) {
  const drift = device === 'mouse' ? 6 : 12;
  const emulateTouch = (enabled: boolean) =>
    devTools('Emulation.setTouchEmulationEnabled', { enabled });

  async function taps(...paths: Point[][]) {
    await settle(game);
    await timedTaps(device, paths);
    await frames();
    await settle(game);
  }
  const doubleTap = (point: Point) => taps([point], [shifted(point, drift / 2, 0)]);
  const doubleTapOn = async (name: string, within?: string) => {
    await settle(game);
    await doubleTap(pointOf(button(game, name, within)));
  };

  describe(`with a ${device}`, () => {
    before(() => emulateTouch(device === 'finger'));
    after(() => emulateTouch(false));

    for (const [way, dx, dy] of [
      ['across', drift, 0],
      ['up', 0, -drift],
    ] as const) {
      const drifting = (point: Point) => [
        point,
        shifted(point, dx / 2, dy / 2),
        shifted(point, dx, dy),
      ];

      it(`a tap that drifts ${drift} px ${way} plays a card, and turns the stock`, async () => {
        game.parentElement!.style.paddingBottom = '2000px';
        await taps(drifting(gripOf(game, 'tableau-2')));
        await taps(drifting(gripOf(game, 'stock')));
        expect(heard.moves()).to.eql(['t2>f0', 's>w']);
        await expectShown(game);
      });

      it(`a tap that drifts ${drift} px ${way} works on an empty pile`, async () => {
        game.parentElement!.style.paddingBottom = '2000px';
        await begin({ ...MID_GAME, stock: '', rest: 'waste' }, 'chinaman');
        await togglePicking(game);
        for (const pile of ['tableau-0', 'tableau-4', 'tableau-2', 'foundation-1', 'stock']) {
          await taps(drifting(gripOf(game, pile as never)));
          // Only a King may start a column here, so the first card goes back.
          if (pile === 'tableau-4') expect(has(game, 'selected')).to.equal(false);
        }
        expect(heard.of('move').map(({ to }) => to)).to.eql(['foundation-1', 'stock']);
      });
    }

    it(`a double tap with ${drift} px between its taps plays one card`, async () => {
      await begin({ waste: 'AC AD AH', columns: ['9C'] });
      const point = gripOf(game, 'waste');
      await taps([point], [shifted(point, 0, drift)]);
      expect(heard.moves()).to.eql(['w>f0']);
    });

    if (device === 'mouse') {
      it('a slow double click plays one card, since the browser counts it as one', async () => {
        await begin({ waste: 'AC AD AH', columns: ['9C'] });
        const point = gripOf(game, 'waste');
        await timedTaps(device, [[point], [point]], 0.47);
        await frames();
        expect(heard.moves()).to.eql(['w>f0']);
      });
    }

    it('a double tap on Menu or Pause switches it once', async () => {
      await doubleTapOn('Menu');
      expect(dialogTitle(game)).to.equal('Menu');
      button(game, 'Close', 'dialog').click();
      await doubleTapOn('Pause');
      expect(game.paused).to.equal(true);
    });

    it('a double tap on Close plays no card beneath, and keeps the redo list', async () => {
      await begin({ columns: Array.from('CDHS', (suit) => `K${suit} Q${suit} J${suit}`) });
      play(game, 's>w');
      game.undo();
      button(game, 'Rules').click();
      await settle(game);
      const point = pointOf(button(game, 'Close', 'dialog'));
      // The stock is moved under the button, so that any tap which gets through makes a move.
      const stock = part(game, 'stock');
      const { x, y } = pointOf(stock);
      const cover = stock.animate(
        { transform: `translate(${point.x - x}px,${point.y - y}px)`, zIndex: 999 },
        { fill: 'forwards' },
      );
      await timedTaps(device, [[point], [point]]);
      await frames();
      cover.cancel();
      expect([dialogTitle(game), game.state.canRedo]).to.eql(['', true]);
    });

    it('a double tap on Finish does not press Stop', async () => {
      await begin(ALL_IN_ORDER);
      await doubleTapOn('Finish');
      expect(await heard.first('win')).to.include({ moveCount: 6 });
    });

    it('a double tap on Show me neither answers its question nor presses Stop', async () => {
      await begin({ columns: ['KS'], waste: 'JS QS', rest: 'home' });
      await game.hint();
      await doubleTapOn('Show me');
      expect([has(game, 'question-dialog'), heard.moves()]).to.eql([true, []]);
      await doubleTapOn('Show me', 'question-dialog');
      expect(await heard.first('win')).to.include({ assisted: true });
    });

    it('a double tap on New leaves the way back open', async () => {
      play(game, 's>w');
      await doubleTapOn('New game');
      button(game, 'Bring it back').click();
      expect(game.state.moveCount).to.equal(1);
    });

    it('a double tap on the last stock card does not spend the only redeal', async () => {
      await begin({ ...MID_GAME, stock: '4S', rest: 'waste' }, 'chinaman');
      await doubleTap(gripOf(game, 'stock'));
      expect(heard.moves()).to.eql(['s>w']);
    });

    it('a double tap on a stock that deals onto the columns deals one row', async () => {
      game.variant = 'spider';
      await settle(game);
      await doubleTap(gripOf(game, 'stock'));
      expect(game.state.moveCount).to.equal(1);
    });

    it('a tap on a card does not press a button that its move has put there', async () => {
      const point = gripOf(game, 'tableau-2');
      const undo = part(game, 'tool undo');
      const { x, y } = pointOf(undo);
      game.addEventListener('move', () => {
        undo.style.cssText = `position:relative;z-index:9999;translate:${point.x - x}px ${point.y - y}px`;
      });
      await taps([point]);
      expect(heard.names()).to.eql(['move']);
    });

    it('a double tap on the winning card leaves the win panel up', async () => {
      await begin(LAST_CARD);
      await doubleTap(gripOf(game, 'tableau-0'));
      expect(dialogTitle(game)).to.equal('You won!');
    });
  });
}

(can.touch ? it : it.skip)('a phone is told not to scroll from a pile in play', async () => {
  await touchGame(game);
  // A phone starts to scroll after fewer pixels than a tap may drift; a desktop build does not.
  const piles = ['stock', 'waste', 'foundation-0', 'tableau-0', 'tableau-4'] as const;
  for (const pile of piles) {
    const { x, y } = gripOf(game, pile);
    const touched = game.shadowRoot!.elementFromPoint(x, y)!.closest('[data-pile]')!;
    expect(getComputedStyle(touched).touchAction, pile).to.match(/^(none|pinch-zoom)$/);
  }
});

describe('in any browser', () => {
  it('a click that drifts 6 px plays the card', async () => {
    const grip = gripOf(game, 'tableau-2');
    const [press, drift, release] = ['pointerdown', 'pointermove', 'pointerup'].map(
      (type, index) =>
        new PointerEvent(type, {
          pointerType: 'mouse',
          clientX: grip.x + (index && 6),
          clientY: grip.y,
          bubbles: true,
          composed: true,
        }),
    );
    for (const event of [press, drift, release]) topOf(game, 'tableau-2').dispatchEvent(event);
    expect(heard.moves()).to.eql(['t2>f0']);
  });

  it('the redeal that a double click spared is there for the next click', async () => {
    await begin({ ...MID_GAME, stock: '4S', rest: 'waste' }, 'chinaman');
    await mouse.click(gripOf(game, 'stock'), { count: 2 });
    expect(game.layout.stock).to.eql([]);
    await outlastDoubleTap();
    await clickCard(game, 'stock');
    expect(game.layout.redealsUsed).to.equal(1);
  });

  it('a button that changes under a press is not pressed', async () => {
    await begin({ columns: ['KS'], waste: 'JS QS', rest: 'home' });
    await game.hint();
    await settle(game);
    await mouse.move(button(game, 'Show me'));
    await mouse.down();
    play(game, 'w>t1');
    await settle(game);
    await mouse.up();
    await settle(game);
    expect([buttonNames(game).includes('Finish'), game.state.moveCount]).to.eql([true, 1]);
  });

  it('a press on a card is dropped when another game takes its place', async () => {
    await mouse.move(gripOf(game, 'stock'));
    await mouse.down();
    game.newGame();
    await mouse.up();
    expect(game.state.moveCount).to.equal(0);
  });

  for (const key of ['d', 'Enter', ' ']) {
    it(`"${key}" held down turns the stock once`, async () => {
      part(game, 'stock').focus();
      await keyboard.down(key);
      const repeat = { key, repeat: true, bubbles: true, composed: true };
      for (let count = 0; count < 5; count++) {
        game.shadowRoot!.activeElement!.dispatchEvent(new KeyboardEvent('keydown', repeat));
      }
      await keyboard.up(key);
      expect(heard.moves()).to.eql(['s>w']);
    });
  }
});
