import { expect } from '@open-wc/testing';
import { watch } from '../element/support/events.js';
import { outlastDoubleTap, gripOf, pathOf, shifted } from '../element/support/gestures.js';
import {
  add,
  arrange,
  frames,
  mountAt,
  settle,
  until,
  type Game,
} from '../element/support/page.js';
import { button, dialogTitle, has, part } from '../element/support/parts.js';
import { LAST_CARD, MID_GAME, play } from '../element/support/positions.js';
import { touchGame } from '../element/support/reader.js';
import { boxOf, cardsThatAre, expectShown } from '../element/support/table.js';
import { can, devTools, setViewport, touch } from '../support/input.js';

(can.touch ? describe : describe.skip)('on a phone’s touch screen', () => {
  let game: Game;
  let heard: ReturnType<typeof watch>;

  before(async () => {
    await setViewport({ width: 360, height: 640 });
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  });
  after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));

  beforeEach(async () => {
    game = await touchGame(await mountAt(MID_GAME));
    add('<div style="height:2000px"></div>');
    heard = watch(game);
  });

  async function lift(move: string) {
    const [grip, end] = pathOf(game, move);
    await touch.start(grip);
    await touch.move(end, { steps: 4 });
    await until(() => has(game, 'dragging'));
  }

  it('a finger drags a card and a run', async () => {
    for (const move of ['t0>t6', 't3>t4:3']) {
      await touch.drag(...pathOf(game, move));
      await settle(game);
    }
    expect(heard.moves()).to.eql(['t0>t6', 't3>t4:3']);
    await expectShown(game);
  });

  it('a tap plays once, though the browser follows it with a click', async () => {
    await touch.tap(gripOf(game, 'tableau-2'));
    await settle(game);
    await touch.tap(part(game, 'stock'));
    await frames();
    expect(game.save().moves.map(({ to }) => to)).to.eql(['foundation-0', 'waste']);
  });

  it('a long press picks the card up, for a tap on its place', async () => {
    await touch.start(gripOf(game, 'tableau-0'));
    await until(() => has(game, 'selected'));
    await touch.end();
    await touch.tap(gripOf(game, 'tableau-4'));
    expect(heard.moves()).to.eql(['t0>t4']);
  });

  it('dragging a card does not scroll the page', async () => {
    await touch.drag(...pathOf(game, 't2>f0'), { steps: 10 });
    await frames();
    expect([scrollY, heard.moves()]).to.eql([0, ['t2>f0']]);
  });

  it('a double tap cannot zoom, anywhere on the board', async () => {
    await touch.tap(part(game, 'stock'));
    await touch.tap(part(game, 'stock'));
    expect([visualViewport!.scale, heard.moves()]).to.eql([1, ['s>w', 's>w']]);
    // A desktop build never zooms on a double tap, so check what forbids it on a phone.
    expect(getComputedStyle(part(game, 'board')).touchAction).to.equal('manipulation');
  });

  it('a second finger neither takes nor drops anything', async () => {
    await lift('t0>t1');
    await touch.start(gripOf(game, 'tableau-2'), { finger: 1 });
    await touch.move(part(game, 'foundation-0'), { finger: 1, steps: 3 });
    await touch.end({ finger: 1 });
    await settle(game);
    expect(cardsThatAre(game, 'dragging')).to.eql(['7S']);
    await touch.end();
    await expectShown(game);
    expect(heard.moves()).to.eql(['t0>t1']);
  });

  it('a cancelled touch puts the cards back', async () => {
    await lift('t3>t4:3');
    await touch.cancel();
    await until(() => !has(game, 'dragging'));
    await expectShown(game);
    await touch.drag(...pathOf(game, 't3>t4:2'));
    expect(heard.moves()).to.eql(['t3>t4:2']);
  });

  it('a tap straight after a flicked card still presses its button', async () => {
    await touch.drag(...pathOf(game, 't3>t4:2'), { steps: 3 });
    await touch.tap(button(game, 'Undo'));
    await until(() => heard.names().includes('undo'));
    expect(heard.names()).to.eql(['move', 'undo']);
  });

  it('a tap that closes a dialog does not also play the card behind it', async () => {
    play(game, 't0>t1');
    await settle(game);
    await touch.tap(button(game, 'See waste'));
    await until(() => dialogTitle(game));
    await outlastDoubleTap();
    await touch.tap(part(game, 'stock'));
    await until(() => !dialogTitle(game));
    await frames();
    expect(heard.moves()).to.eql(['t0>t1']);
  });

  // Last, because the page may glide on after the finger has lifted.
  it('a swipe on bare table scrolls the page', async () => {
    const start = { x: 180, y: boxOf(game).bottom - 90 };
    await touch.drag(start, shifted(start, 0, -200), { steps: 10 });
    await until(() => scrollY > 50);
    expect(heard.names()).to.eql([]);
  });

  it('skips the celebration with a tap, which does not press the panel beneath it', async () => {
    await arrange(game, LAST_CARD);
    play(game, 't0>f3');
    await game.updateComplete;
    const [entrance] = part(game, 'dialog').getAnimations().slice(-1);
    entrance.pause();
    entrance.currentTime = 0;
    await touch.tap(button(game, 'New game', 'dialog'));
    await frames(10);
    expect([entrance.playState, dialogTitle(game)]).to.eql(['finished', 'You won!']);
  });
});
