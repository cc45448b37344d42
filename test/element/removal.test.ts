import { expect } from '@open-wc/testing';
import { can, collectGarbage, mouse } from '../support/input.js';
import { scaled } from '../support/scale.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { carry, drag, gripOf, letGo } from './support/gestures.js';
import { add, arrange, frames, mount, mountAt, ready, settle, type Game } from './support/page.js';
import { has } from './support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, MID_GAME, play } from './support/positions.js';
import { expectShown } from './support/table.js';

/** Counts the timers, outside listeners and observers that scripts in a page have left running. */
const LEDGER = `<script type="module">
  const open = (window.ledger = new Map());
  const wrap = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      const result = real.apply(this, args);
      note.call(this, result, ...args);
      return result;
    };
  };
  const { setTimeout: realTimeout } = window;
  window.setTimeout = (run, ms, ...args) => {
    const id = realTimeout(() => (open.delete(id), run(...args)), ms);
    open.set(id, 'timeout of ' + ms);
    return id;
  };
  wrap(window, 'setInterval', (id) => open.set(id, 'interval'));
  for (const name of ['clearTimeout', 'clearInterval']) wrap(window, name, (_, id) => open.delete(id));
  for (const target of [window, document]) {
    wrap(target, 'addEventListener', (_, type, listener) => open.set(listener, type));
    wrap(target, 'removeEventListener', (_, type, listener) => open.delete(listener));
  }
  for (const { prototype } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    wrap(prototype, 'observe', function () { open.set(this, 'observer'); });
    wrap(prototype, 'disconnect', function () { open.delete(this); });
  }
</script>`;

const activities: Record<string, (game: Game) => unknown> = {
  'at rest': () => {},
  'with its clock running': (game) => play(game, 's>w'),
  'just after a refusal': (game) => drag(game, 't0>t5'),
  'during a press': async (game) => {
    await mouse.move(gripOf(game, 'tableau-0'));
    await mouse.down();
  },
  'in a drag': (game) => carry(game, 't0>t1'),
  'in a search': (game) => void game.hint(),
  'in an auto-finish': async (game) => (await arrange(game, ALL_IN_ORDER)).finish(),
  'in a celebration': async (game) => {
    play(await arrange(game, LAST_CARD), 't0>f3');
    await game.updateComplete;
  },
};

describe('removing the element', () => {
  for (const [moment, begin] of Object.entries(activities)) {
    it(`${moment} leaves no timer, listener or observer, and the game intact`, async () => {
      const { view } = await Frame.open(`${LEDGER}${SCRIPT}<body>`);
      const ledger: Map<unknown, string> = view.ledger;
      ledger.clear();
      const game = view.document.createElement('solitaire-game');
      view.document.body.append(game);
      await begin(await arrange(await ready(game), MID_GAME));
      expect(ledger.size).to.be.above(0);

      const [heard, { layout }] = [watch(game), game];
      game.remove();
      await game.updateComplete;
      expect([...ledger.values()]).to.eql([]);
      await frames();
      view.document.body.append(game);
      await expectShown(game, layout);
      expect([heard.names(), has(game, 'selected')]).to.eql([[], false]);
    });
  }

  it('in a search answers the hint with nothing', async () => {
    const game = await mount('variant="forty-thieves"');
    const hint = game.hint();
    game.remove();
    expect(await hint).to.eql({ verdict: 'unknown', move: null });
  });

  it('in a drag makes no move when the button comes up', async () => {
    const game = await mountAt(MID_GAME);
    await carry(game, 't0>t1');
    game.remove();
    await letGo(game);
    expect(game.save().moves).to.eql([]);
  });

  it('before it has been drawn is harmless', async () => {
    const game = document.createElement('solitaire-game');
    const heard = watch(game);
    add().append(game);
    game.remove();
    await settle(game);
    add().append(game);
    await expectShown(await ready(game));
    expect(heard.names()).to.eql(['deal']);
  });

  (can.collectGarbage ? it : it.skip)(
    `lets ${scaled(200)} of them be collected`,
    async function () {
      this.timeout(300_000);
      const holder = add();
      const playOne = async (index: number) => {
        const game = holder.appendChild(document.createElement('solitaire-game'));
        // Laying out every one would only make the test slow.
        Object.assign(game, { variant: 'thumb-and-pouch', hidden: index % 20 !== 0 });
        await game.updateComplete;
        game.newGame(index);
        play(game, 's>w');
        void game.hint();
        await game.updateComplete;
        game.remove();
        return new WeakRef(game);
      };
      const references: WeakRef<Game>[] = [];
      for (let index = 0; index < scaled(200); index++) references.push(await playOne(index));
      const retained = () => references.filter((reference) => reference.deref()).length;
      for (let round = 0; round < 10 && retained(); round++) {
        await frames();
        await collectGarbage();
      }
      expect(retained()).to.equal(0);
    },
  );
});

describe('moving the element', () => {
  it('to other parents keeps its game and its save, and doubles no event', async () => {
    const game = await mountAt(MID_GAME);
    play(game, 's>w');
    const keys = Object.keys(localStorage);
    const heard = watch(document);
    for (let round = 0; round < 3; round++) add().append(game);
    await ready(game);
    await drag(game, 't0>t1');
    expect([heard.names(), game.save().moves.length]).to.eql([['move'], 2]);
    expect(Object.keys(localStorage)).to.have.members(keys);
  });
});
