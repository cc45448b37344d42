import { expect } from '@open-wc/testing';
import { mouse, pointOf, type Point } from '../support/input.js';
import { watch } from './support/events.js';
import { carry, drag, letGo, shifted } from './support/gestures.js';
import {
  add,
  arrange,
  frames,
  mountAt,
  mountIn,
  ready,
  settle,
  tag,
  until,
  type Game,
} from './support/page.js';
import { has, part, parts } from './support/parts.js';
import { MID_GAME } from './support/positions.js';
import { boxOf, expectShown, topOf } from './support/table.js';

const wrap = (style: string, content = tag()) => `<div style="${style}">${content}</div>`;
const mountMidGame = async (markup: string) => arrange(await mountIn(markup), MID_GAME);
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

async function expectTrueDrag(game: Game) {
  const heard = watch(game);
  const end = await carry(game, 't0>t6');
  expect(distance(pointOf(part(game, 'dragging')), end)).to.be.below(2.5);
  await letGo(game);
  expect(heard.moves()).to.eql(['t0>t6']);
}

describe('a dragged card stays under the pointer and drops where it is seen', () => {
  const ancestors = {
    centred: 'position:absolute;left:50%;top:50%;width:600px;transform:translate(-50%,-50%)',
    'scaled down': 'transform:scale(.6)',
    'scaled unevenly': 'transform:scale(1.4,.7);transform-origin:0 0;width:500px',
    rotated: 'width:420px;margin:30px auto;rotate:17deg',
    'turned on its side': 'width:420px;margin:0 auto;rotate:90deg',
    mirrored: 'scale:-1 1',
    'filtered and contained': 'filter:drop-shadow(0 0 2px);contain:paint;margin:20px 50px',
  };
  for (const [name, style] of Object.entries(ancestors)) {
    it(`under an ancestor that is ${name}`, async () => {
      await expectTrueDrag(await mountMidGame(wrap(style)));
    });
  }

  for (const zoom of [0.6, 1.5]) {
    it(`under an ancestor with a zoom of ${zoom}`, async () => {
      const game = await mountMidGame(wrap(`zoom:${zoom};width:480px`));
      const heard = watch(game);
      // Before zoom was standard, boxes were reported without it.
      const factor = 'currentCSSZoom' in game ? 1 : zoom;
      const seen = (node: Element) => ({
        x: pointOf(node).x * factor,
        y: pointOf(node).y * factor,
      });
      const end = seen(topOf(game, 'tableau-6'));
      await mouse.move(seen(topOf(game, 'tableau-0')));
      await mouse.down();
      await mouse.move(end, { steps: 2 });
      await settle(game);
      expect(distance(seen(part(game, 'dragging')), end)).to.be.below(2.5);
      await letGo(game);
      expect(heard.moves()).to.eql(['t0>t6']);
    });
  }

  it('on a scrolled page, inside a scrolled box', async () => {
    const box = wrap('height:500px;overflow:auto', wrap('padding:300px 0'));
    const game = await mountMidGame(wrap('padding:900px 0', box));
    scrollTo(0, 880);
    game.parentElement!.parentElement!.scrollTop = 310;
    await until(() => has(game, 'card'));
    await ready(game);
    await expectTrueDrag(game);
  });

  it('after a banner is put above it', async () => {
    const game = await mountAt(MID_GAME);
    await drag(game, 't2>f0');
    game.insertAdjacentHTML('beforebegin', wrap('height:130px', 'Banner'));
    await expectTrueDrag(game);
  });

  it('when the page scrolls or shifts in the middle of the drag', async () => {
    const game = await mountMidGame(wrap('padding-bottom:900px'));
    const end = await carry(game, 't0>t6');
    scrollTo(0, 60);
    await frames();
    await until(() => distance(pointOf(part(game, 'dragging')), end) < 2.5);
    game.style.marginLeft = '-40px';
    await mouse.move(shifted(end, 1, 0));
    await frames();
    expect(distance(pointOf(part(game, 'dragging')), end)).to.be.below(3.5);
  });
});

describe('the element takes its shape', () => {
  async function expectPlayable(game: Game) {
    await frames();
    const { width, height } = boxOf(game);
    expect(Math.min(width, height)).to.be.above(300);
    await expectShown(game);
    await expectTrueDrag(game);
  }

  const hiders: Record<string, [string, (parent: HTMLDialogElement) => unknown]> = {
    'display: none': [wrap('display:none'), (parent) => (parent.style.display = '')],
    'a closed details': [`<details>${tag()}</details>`, (parent) => (parent.open = true)],
    'a modal dialog': [`<dialog>${tag()}</dialog>`, (parent) => parent.showModal()],
  };
  for (const [name, [markup, reveal]] of Object.entries(hiders)) {
    it(`when first drawn inside ${name}`, async () => {
      const game = await mountMidGame(markup);
      reveal(game.parentElement as HTMLDialogElement);
      await until(() => has(game, 'card'));
      await ready(game);
      await expectPlayable(game);
    });
  }

  const parents = [
    'display:flex',
    'display:flex;flex-direction:column;align-items:center',
    'display:grid;place-items:center',
    'display:grid;grid-template-columns:auto auto',
    'display:inline-block',
    'display:table',
    'float:left',
    'position:absolute',
  ];
  for (const style of parents) {
    it(`with no width of its own, under ${style}`, async () => {
      const game = await mountMidGame(wrap(style));
      expect(boxOf(game).right).to.be.at.most(innerWidth);
      await expectPlayable(game);
    });
  }

  it('no wider than a narrow flex or grid parent', async () => {
    for (const display of ['flex', 'grid']) {
      const game = await mountIn(wrap(`display:${display};width:320px`));
      expect(boxOf(game).width).to.equal(320);
    }
  });

  const hostStyles = [
    '* { margin: 0; padding: 0; box-sizing: content-box }',
    'html { font-size: 62.5% }',
    'body { line-height: 9; font-size: 40px; font-style: italic; font-weight: 900 }',
    'body { text-transform: uppercase; letter-spacing: 1em; word-spacing: 2em; text-indent: 3em }',
    'body { white-space: pre; text-align: right; word-break: break-all }',
    'solitaire-game { direction: rtl }',
    'span, button, svg, dialog { display: inline; color: red; border: 9px solid }',
  ];
  it('whatever text styles and resets the host has', async () => {
    const game = await mountAt(MID_GAME);
    const measure = () => {
      const origin = boxOf(game);
      return [...game.shadowRoot!.querySelectorAll('[part]')].map((node) => {
        const { left, top, width, height } = boxOf(node);
        return [left - origin.left, top - origin.top, width, height].map(Math.round).join();
      });
    };
    game.style.cssText = 'position:absolute;left:0;top:0;width:700px';
    const plain = measure();
    for (const rule of hostStyles) {
      const sheet = add(`<style>${rule}</style>`);
      expect(measure(), rule).to.eql(plain);
      sheet.remove();
    }
  });

  it('on a right-to-left page', async () => {
    await expectPlayable(await mountMidGame(`<div dir="rtl">${tag()}</div>`));
  });

  it('under a sticky header, which no card covers even in a drag', async () => {
    const header = '<header style="position:sticky;top:0;z-index:1;height:150px"></header>';
    const game = await mountMidGame(wrap('padding-bottom:900px', header + tag()));
    scrollTo(0, 150);
    await carry(game, 't3>t4:3');
    await mouse.move({ x: 400, y: 20 });
    const covered = parts(game, 'card')
      .map(pointOf)
      .filter(({ y }) => y > 0 && y < 150);
    expect(covered.length).to.be.above(1);
    const onTop = covered.map(({ x, y }) => document.elementFromPoint(x, y)!.localName);
    expect(new Set(onTop)).to.have.keys('header');
  });
});
