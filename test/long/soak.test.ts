import { expect } from '@open-wc/testing';
import { applyMove, deal, legalMoves, replay, toLayout, type Position } from '../../src/engine.js';
import { keyboard, mouse, type Point } from '../support/input.js';
import { ALL_GAMES, seededRandom } from '../support/random-play.js';
import { scaled } from '../support/scale.js';
import { pathOf } from '../element/support/gestures.js';
import { add, frames, mount, settle, type Game } from '../element/support/page.js';
import { has, parts } from '../element/support/parts.js';
import { boxOf, expectShown } from '../element/support/table.js';

const ACTIONS = scaled(10_000);
const ACTIONS_PER_CHECK = 500;
/** Each game gets its turn, however short the run. */
const ACTIONS_PER_TURN = 40;
const KEYS = [
  ...'dddqqqzzyhfwts?1234567890',
  'Enter',
  'Enter',
  'Space',
  'Escape',
  'Escape',
  'Home',
  'End',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
];

/** The positions that the engine reaches from the element's events alone. */
function followEvents(game: Game) {
  const history: Position[] = [deal(game.variant, game.save().seed!)];
  const causes = new Set<string>();
  const played = new Set<string>();
  game.addEventListener('deal', ({ detail }) => {
    history.splice(0, Infinity, deal(detail.variant, detail.seed!));
    for (const move of game.save().moves) history.push(applyMove(history.at(-1)!, move));
  });
  game.addEventListener('move', ({ detail }) => {
    history.push(applyMove(history.at(-1)!, detail));
    causes.add(detail.cause);
    played.add(detail.variant);
  });
  game.addEventListener('undo', () => history.pop());
  return { causes, played, position: () => history.at(-1)! };
}

describe('a seeded soak', () => {
  it(`of ${ACTIONS} real and scripted actions ends with the engine’s position shown`, async function () {
    this.timeout(1_500_000);
    const below = seededRandom(2026);
    const pick = <Item>(items: Item[]) => items[below(items.length)];
    const game = await mount('variant="thumb-and-pouch" seed="soak"');
    const parents = [game.parentElement!, add()];
    const { causes, played, position } = followEvents(game);
    const errors: unknown[] = [];
    game.addEventListener('game-error', ({ detail }) => errors.push(detail));
    // Clicks can deal at random, which would make each run a different one.
    crypto.getRandomValues = (bytes) => (bytes as Uint8Array).map(() => below(256)) as never;

    const anywhere = (): Point => {
      const { left, top, width, height } = boxOf(game);
      return { x: left + below(Math.floor(width)), y: top + below(Math.floor(height)) };
    };
    const anyMove = () => pick(legalMoves(position()));
    const dragLegally = async () => {
      await settle(game);
      const move = anyMove();
      if (move && ![move.from, move.to].includes('stock'))
        await mouse.drag(...pathOf(game, move), { steps: 1 });
    };
    const interruptDrag = async () => {
      await mouse.move(anywhere());
      await mouse.down();
      await mouse.move(anywhere());
      await pick(scripted)();
      await mouse.up();
    };
    // `followEvents` reads the save when it hears of the deal, so no move may come before that.
    const switchTo = (variant: string) => Object.assign(game, { variant }).updateComplete;
    const times = (count: number, action: () => unknown) =>
      Array<() => unknown>(count).fill(action);

    const real = [
      ...times(3, dragLegally),
      () => mouse.drag(anywhere(), anywhere(), { steps: 1 }),
      ...times(3, () => mouse.click(anywhere(), { count: 1 + below(2) })),
      ...times(4, () => keyboard.press(pick(KEYS))),
      interruptDrag,
    ];
    const scripted = [
      ...times(140, () => game.move(anyMove())),
      ...times(50, () => game.undo()),
      ...times(30, () => game.redo()),
      ...times(60, () => {
        const target = game.shadowRoot!.querySelector('dialog, [data-pile][tabindex="0"]')!;
        target.dispatchEvent(new KeyboardEvent('keydown', { key: pick(KEYS), bubbles: true }));
      }),
      ...times(30, () => pick(parts(game, 'face-up'))?.click()),
      ...times(3, () => pick(parts(game, 'button')).click()),
      ...times(
        3,
        () => (game.style.cssText = `width:${320 + below(440)}px;height:${320 + below(250)}px`),
      ),
      () => pick(parents).append(game),
      async () => {
        game.remove();
        game.move(anyMove());
        await game.updateComplete;
        pick(parents).append(game);
      },
      () => game.newGame(below(1000)),
      ...times(2, () => switchTo(pick(ALL_GAMES))),
      () => game.load(game.save()),
      ...times(3, () => (game.paused = false)),
    ];

    try {
      for (let count = 1; count <= ACTIONS; count++) {
        if (count % ACTIONS_PER_TURN === 0) {
          game.paused = false;
          await switchTo(ALL_GAMES[(count / ACTIONS_PER_TURN) % ALL_GAMES.length]);
        }
        await pick(below(50) ? scripted : real)();
        // Some actions find the last one drawn, and others come in a burst.
        if (!below(12)) await game.updateComplete;
        if (!below(200)) await frames(1);
        if (count % ACTIONS_PER_CHECK) continue;
        // Stops a line that may be playing itself.
        pick(parents).append(game);
        game.paused = false;
        await settle(game);
        await expectShown(game, toLayout(position()));
        expect(toLayout(replay(game.save()))).to.eql(game.layout);
      }
    } finally {
      Reflect.deleteProperty(crypto, 'getRandomValues');
    }
    expect([errors, has(game, 'dragging')]).to.eql([[], false]);
    expect([...causes]).to.include.members(['player', 'script', 'redo']);
    expect([...played]).to.have.members(ALL_GAMES);
  });
});
