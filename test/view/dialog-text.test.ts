import { expect } from '@open-wc/testing';
import { mount, type Game } from '../element/support/page.js';
import { textOf } from '../element/support/parts.js';
import { everyState } from '../element/support/states.js';
import { boxOf } from '../element/support/table.js';
import '../../src/locales/de.js';
import '../../src/locales/es.js';
import '../../src/locales/fr.js';

const PANELS = '[part~=dialog], [part~=notice], [part~=tip]';
/** The least space that keeps two pieces of text apart. */
const GAP = 2;

/** Each word on show, with the boxes of its letters: two of them if it is split between lines. */
function wordsIn(panel: Element) {
  const walker = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement!.closest('.unseen, select, [part~=card]')) continue;
    for (const { 0: word, index } of node.data.matchAll(/[^ \n–-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0.5);
      if (boxes.length) words.push({ word, node, boxes, box: boxes[0] });
    }
  }
  return words;
}

function textFaults(game: Game) {
  return [...game.shadowRoot!.querySelectorAll(PANELS)].flatMap((panel) => {
    const words = wordsIn(panel);
    const faults = words.flatMap(({ word, node, boxes, box }) => {
      const holders = [
        node.parentElement!.closest('button, label, p, li, dl, i, div')!,
        panel,
        game,
      ];
      const middle = (box.top + box.bottom) / 2;
      const neighbour = words.find(
        (other) =>
          other.node !== node &&
          other.box.top < middle &&
          middle < other.box.bottom &&
          other.box.left < box.right + GAP &&
          box.left < other.box.right + GAP,
      );
      return [
        boxes.some(({ top }) => top > middle) && `${word} is split`,
        holders
          .map(boxOf)
          .some(({ left, right }) => box.left < left - 1 || box.right > right + 1) &&
          `${word} sticks out`,
        neighbour && `${word} runs into ${neighbour.word}`,
        /[{}]|undefined/.test(word) && `${word} is not filled in`,
      ];
    });
    const body = panel.querySelector('.body');
    const scrollsSideways = body && body.scrollWidth > body.clientWidth;
    return [...faults, scrollsSideways && `${textOf(panel).slice(0, 20)} is too wide`].filter(
      Boolean,
    );
  });
}

const style = (width: number, height: number) =>
  `style="width:${width}px;height:${height}px;--solitaire-font:'DejaVu Sans',Verdana"`;

describe('the text of dialogs and notices, in a wide font', function () {
  this.timeout(300_000);

  // The narrowest screen, the narrowest on which dialogs have two halves, and a phone on its side.
  const sizes = [
    [540, 800],
    [568, 320],
    [320, 568],
  ];
  for (const lang of ['en', 'de', 'es', 'fr']) {
    it(`is never clipped, split mid-word or run together in ${lang}`, async () => {
      const game = await mount(`lang="${lang}" games="all" show-score ${style(320, 568)}`);
      const faults = [];
      for await (const state of everyState(game)) {
        for (const [width, height] of sizes) {
          Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
          faults.push(...textFaults(game).map((fault) => `${state} at ${width}: ${fault}`));
        }
      }
      expect(faults).to.eql([]);
    });
  }

  it('is found wanting where there is no room for it', async () => {
    const game = await mount(`lang="de" ${style(150, 568)}`);
    game.showDialog('menu');
    await game.updateComplete;
    expect(textFaults(game).join()).to.match(/is split|sticks out/);
  });
});
