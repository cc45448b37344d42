import { expect } from '@open-wc/testing';
import { deal, toLayout } from '../../src/engine.js';
import { distOrigin } from '../support/host-pages.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { arrange, mount, settle, tag, until } from './support/page.js';
import { dialogTitle, part, textOf } from './support/parts.js';
import { LAST_CARD, play } from './support/positions.js';
import { fillStorage } from './support/storage.js';
import { expectShown } from './support/table.js';

const LOG = `<script>window.heard = [];
  for (const name of ['deal', 'win', 'game-error'])
    addEventListener(name, ({ detail }) => heard.push([name, detail.resumed ?? detail.code]));
  </script>`;
const page = (body = tag()) => `${LOG}${SCRIPT}${body}`;
const stored = () => Object.keys(localStorage);
const saveKey = () => stored().find((key) => key.includes(':games:'))!;

async function heardIn({ view }: Frame) {
  await until(() => (view.heard as unknown[]).length);
  return view.heard;
}

describe('after a reload', () => {
  it('the game resumes, with its undo history and its clock', async () => {
    const frame = await Frame.open(page());
    frame.game.load({ ...frame.game.save(), elapsedMs: 754_000 });
    play(frame.game, 's>w', 's>w', 's>w');
    frame.game.undo();
    const { layout } = frame.game;
    await frame.reload();
    const { game } = frame;
    await expectShown(game, layout);
    expect(await heardIn(frame)).to.eql([['deal', true]]);
    expect(game.save().elapsedMs).to.be.at.least(754_000);
    expect(textOf(part(game, 'clock'))).to.match(/^1[23]:\d\d$/);
    expect([game.redo(), game.undo(), game.undo(), game.undo()]).not.to.include(false);
  });

  it('a won game is not won again, and its player is offered the next', async () => {
    const frame = await Frame.open(page(tag('variant="thumb-and-pouch"')));
    play(await arrange(frame.game, LAST_CARD), 't0>f3');
    await frame.reload();
    expect(await heardIn(frame)).to.eql([['deal', true]]);
    expect(dialogTitle(frame.game)).to.equal('You won!');
  });

  it('identical tags on a page each have their own game', async () => {
    const frame = await Frame.open(page(tag('seed="same"').repeat(3)));
    play(frame.games[0], 's>w');
    play(frame.games[2], 's>w', 's>w');
    await frame.reload();
    expect(frame.games.map(({ layout }) => layout.waste.length)).to.eql([1, 0, 2]);
  });

  it('the game that the player switched to comes back', async () => {
    const frame = await Frame.open(page(tag('games="all"')));
    frame.game.variant = 'deuces';
    play(frame.game, 's>w');
    const { layout } = frame.game;
    await frame.reload();
    await expectShown(frame.game, layout);
    expect(frame.game.variant).to.equal('deuces');
  });
});

describe('a save', () => {
  it('is not made before the first move', async () => {
    const frame = await Frame.open(page());
    frame.game.newGame();
    await frame.game.hint();
    await frame.reload();
    expect(stored()).to.eql([]);
  });

  it('belongs to its page, unless it has a storage-key', async () => {
    const body = page(tag() + tag('storage-key="shared"'));
    const [first, second] = [await Frame.serve(body), await Frame.serve(body)];
    const frame = await Frame.at(first);
    for (const game of frame.games) play(game, 's>w');
    await frame.visit(second);
    expect(frame.games.map(({ layout }) => layout.waste.length)).to.eql([0, 1]);
    await frame.visit(`${first}?srsltid=unheard-of`);
    expect(frame.games.map(({ layout }) => layout.waste.length)).to.eql([1, 1]);
  });

  it('belongs to its route in a single-page app, but not to a place in the page', async () => {
    const address = await Frame.serve(page(tag()));
    play((await Frame.at(`${address}#/first`)).game, 's>w');
    play((await Frame.at(address)).game, 's>w', 's>w');
    const turned = [];
    for (const fragment of ['#/first', '#/second', '#comments']) {
      turned.push((await Frame.at(address + fragment)).game.layout.waste.length);
    }
    expect(turned).to.eql([1, 0, 2]);
  });

  it('is kept while another variant is played', async () => {
    const game = await mount();
    play(game, 's>w');
    const { layout } = game;
    game.variant = 'klondike';
    play(game, 's>w');
    game.variant = 'threes-company';
    await expectShown(game, layout);
  });

  it('passes to an element that takes another’s place', async () => {
    const first = await mount();
    play(first, 's>w');
    first.remove();
    await expectShown(await mount(), first.layout);
  });

  it('never overrides a different seed', async () => {
    const first = await mount('seed="one"');
    play(first, 's>w');
    first.remove();
    await expectShown(await mount('seed="two"'), toLayout(deal('threes-company', 'two')));
  });

  it('is neither read nor written under no-storage', async () => {
    const first = await mount('seed="one"');
    play(first, 's>w');
    first.remove();
    const before = JSON.stringify(localStorage);
    const game = await mount('seed="one" no-storage');
    expect(game.layout.waste).to.eql([]);
    play(game, 's>w', 's>w');
    game.remove();
    expect(JSON.stringify(localStorage)).to.equal(before);
  });

  it('made in another tab is picked up on returning to this one', async () => {
    const address = await Frame.serve(page());
    const first = await Frame.at(address);
    play(first.game, 's>w');
    const second = await Frame.at(address);
    play(second.game, 's>w', 's>w');
    await until(() => {
      first.view.dispatchEvent(new Event('focus'));
      return first.game.layout.waste.length === 3;
    });
    await expectShown(first.game, second.game.layout);
  });
});

describe('when storage fails', () => {
  for (const [what, text] of Object.entries({
    rubbish: '{"version":2,"games":',
    'a newer format': '{"version":99}',
  })) {
    it(`by holding ${what}, that is reported and set aside`, async () => {
      const first = await mount();
      play(first, 's>w');
      first.remove();
      localStorage.setItem(saveKey(), text);
      const heard = watch();
      const game = await mount();
      play(game, 's>w');
      await expectShown(game);
      expect(heard.of('game-error').map(({ code }) => code)).to.eql(['unreadable-save']);
      expect(Object.values(localStorage)).to.include(text);
    });
  }

  it('by being full, the game plays on', async () => {
    fillStorage();
    const game = await mount();
    play(game, 's>w', 's>w');
    await expectShown(game);
    expect([saveKey(), game.undo()]).to.eql([undefined, true]);
  });

  it('by throwing in a sandboxed frame, the player is told and the game plays on', async () => {
    const report = new Promise((resolve) =>
      addEventListener('message', ({ data }) => resolve(data), { once: true }),
    );
    await Frame.open(
      `${tag()}<script type="module">
        import '${await distOrigin()}/solitaire-game.min.js';
        const game = document.querySelector('solitaire-game');
        let denied = false;
        try { localStorage; } catch { denied = true; }
        const moved = game.move({ from: 'stock', to: 'waste', count: 1 });
        await game.updateComplete;
        const cards = game.shadowRoot.querySelectorAll('[part~=card]').length;
        const tip = game.shadowRoot.querySelector('[part~=tip]').textContent;
        const isTold = tip.includes('does not let the page store');
        parent.postMessage({ denied, moved, cards, isTold }, '*');
      </script>`,
      { sandbox: 'allow-scripts' },
    );
    expect(await report).to.eql({ denied: true, moved: true, cards: 104, isTold: true });
  });
});

describe('the clock', () => {
  const passTime = () => new Promise((resolve) => setTimeout(resolve, 30));

  it('starts at the first move, and ticks on the table', async () => {
    const game = await mount();
    await passTime();
    expect([game.save().elapsedMs, textOf(part(game, 'clock'))]).to.eql([0, '0:00']);
    play(game, 's>w');
    await settle(game);
    await until(() => textOf(part(game, 'clock')) !== '0:00');
    expect(game.save().elapsedMs).to.be.at.least(1000);
  });

  it('stops while the element is detached or the page is hidden', async () => {
    const frame = await Frame.open(page());
    const { game, view } = frame;
    const setHidden = (value: boolean) => {
      Object.defineProperty(view.document, 'hidden', { value, configurable: true });
      view.document.dispatchEvent(new Event('visibilitychange'));
    };
    const runs = async () => {
      const { elapsedMs } = game.save();
      await passTime();
      return game.save().elapsedMs > elapsedMs;
    };
    play(game, 's>w');
    const changes = [
      () => game.remove(),
      () => view.document.body.append(game),
      () => setHidden(true),
      () => setHidden(false),
    ];
    const running = [];
    for (const change of changes) {
      change();
      running.push(await runs());
    }
    expect(running).to.eql([false, true, false, true]);
  });
});
