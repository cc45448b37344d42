import { expect } from '@open-wc/testing';
import { keyboard, mouse } from '../support/input.js';
import { watch } from './support/events.js';
import { carry, clickCard, drag, letGo, tap } from './support/gestures.js';
import { add, arrange, frames, mountIn, ready, settle, tag, type Game } from './support/page.js';
import { click, dialogTitle, field, focused, part, press, openChooser } from './support/parts.js';
import { LAST_CARD, MID_GAME } from './support/positions.js';
import { expectShown } from './support/table.js';

const mountMidGame = async (markup: string) => arrange(await mountIn(markup), MID_GAME);

/** A drag, a click, a key and a button, each of which must do its own work and no more. */
async function expectPlayable(game: Game) {
  const heard = watch(game);
  await drag(game, 't0>t1');
  await clickCard(game, 'stock');
  await keyboard.press('d');
  await press(game, 'Undo');
  expect(heard.names()).to.eql(['move', 'move', 'move', 'undo']);
  await expectShown(game);
}

function count(target: EventTarget, ...types: string[]) {
  const seen: string[] = [];
  for (const type of types) target.addEventListener(type, () => seen.push(type));
  return seen;
}

describe('among a host’s own controls', () => {
  it('plays inside a link without following it', async () => {
    const game = await mountMidGame(`<a href="#followed" style="display:block">${tag()}</a>`);
    const dragStarts = count(game.parentElement!, 'dragstart');
    await expectPlayable(game);
    await mouse.click({ x: 400, y: 560 });
    await press(game, 'Menu');
    await click(game, field(game, 'Sounds'));
    expect(field(game, 'Sounds').checked).to.equal(true);
    await click(game, part(game, 'title'));
    expect([location.hash, dragStarts]).to.eql(['', []]);
  });

  it('plays inside something draggable without dragging that', async () => {
    const game = await mountMidGame(`<div draggable="true">${tag()}</div>`);
    const dragStarts = count(game.parentElement!, 'dragstart');
    await expectPlayable(game);
    expect(dragStarts).to.eql([]);
  });

  it('plays inside editable content', async () => {
    await expectPlayable(await mountMidGame(`<div contenteditable>${tag()}</div>`));
  });

  const types = [
    'pointerdown',
    'pointermove',
    'pointerup',
    'mousedown',
    'mouseup',
    'click',
    'keydown',
  ];
  for (const method of ['stopPropagation', 'preventDefault'] as const) {
    it(`plays under handlers that call ${method}`, async () => {
      const game = await mountMidGame(tag());
      for (const type of types) game.parentElement!.addEventListener(type, (e) => e[method]());
      await expectPlayable(game);
    });
  }

  it('plays under a carousel that captures the pointer, which does not slide', async () => {
    const game = await mountMidGame(tag());
    const carousel = game.parentElement!;
    let slides = 0;
    carousel.addEventListener('pointerdown', (e) => carousel.setPointerCapture(e.pointerId));
    carousel.addEventListener('pointermove', ({ buttons }) => (slides += buttons));
    await drag(game, 't0>t1');
    await tap(game, 'tableau-2');
    expect([game.save().moves.length, slides]).to.eql([2, 0]);
  });

  it('plays inside two shadow roots', async () => {
    const outer = add().attachShadow({ mode: 'closed' });
    const inner = outer.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
    inner.innerHTML = tag();
    const game = await ready(inner.querySelector('solitaire-game')!);
    await expectPlayable(await arrange(game, MID_GAME));
  });

  it('plays in a modal dialog, which Escape closes only when the game has no use for it', async () => {
    const game = await mountMidGame(
      `<dialog style="padding:0">${tag('style="height:500px"')}</dialog>`,
    );
    const modal = game.parentElement as HTMLDialogElement;
    modal.showModal();
    await expectPlayable(game);
    await press(game, 'Rules');
    await keyboard.press('Escape');
    await carry(game, 't2>f0');
    await keyboard.press('Escape');
    await letGo(game);
    expect([modal.open, dialogTitle(game), game.layout.foundations[0]]).to.eql([true, '', []]);
    await keyboard.press('Escape');
    expect(modal.open).to.equal(false);
  });

  it('submits nothing from inside a form', async () => {
    const game = await mountMidGame(`<form action="#sent">${tag()}<button>Send</button></form>`);
    const form = game.parentElement as HTMLFormElement;
    const seen = count(form, 'submit', 'reset');
    form.addEventListener('submit', (event) => event.preventDefault());
    await expectPlayable(game);
    await openChooser(game);
    await click(game, field(game, 'Play a code, link or seed'));
    await keyboard.press('a', 'Enter');
    expect([seen, game.save().seed, [...new FormData(form)]]).to.eql([[], 'a', []]);
  });
});

describe('unasked, the game', () => {
  it('neither takes focus nor scrolls the page, whatever a script does', async () => {
    const holder = add('<input><div style="height:2000px"></div>');
    holder.querySelector('input')!.focus();
    const game = await mountIn(tag());
    const steps = [
      () => game.newGame(),
      () => game.hint(),
      () => arrange(game, LAST_CARD),
      () => game.finish(),
      () => game.undo(),
      () => (game.variant = 'canfield'),
      () => (game.variant = 'deuces'),
    ];
    for (const step of steps) {
      await step();
      await settle(game);
      await frames(1);
      expect([document.activeElement!.localName, scrollY], `${step}`).to.eql(['input', 0]);
    }
  });

  it('does not scroll the page when a card at its edge is pressed', async () => {
    const game = await mountMidGame(`<div style="padding:380px 0 900px">${tag()}</div>`);
    await clickCard(game, 'stock');
    await keyboard.press('d', 'Space', 'ArrowRight');
    await frames();
    expect([scrollY, game.save().moves.length]).to.eql([0, 3]);
  });
});

describe('two games on a page', () => {
  it('each hear only their own input', async () => {
    const first = await mountMidGame(`<div style="display:flex">${tag()}${tag()}</div>`);
    const second = await arrange(first.nextElementSibling as Game, MID_GAME);
    const heard = [watch(first), watch(second)];
    await drag(first, 't0>t1');
    await drag(second, 't0>t6');
    await keyboard.press('d');
    expect(heard.map(({ moves }) => moves())).to.eql([['t0>t1'], ['t0>t6', 's>w']]);
    expect(focused(first)).to.equal('');
  });
});
