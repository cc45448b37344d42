import type { Game } from '../../element/support/page.js';
import { textOf } from '../../element/support/parts.js';
import { boxOf } from '../../element/support/table.js';

export const WIDE_FONT = `--solitaire-font:'DejaVu Sans',Verdana`;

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

/** The words in dialogs and notices that are clipped, split, run together or not filled in. */
export function textFaults(game: Game) {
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
