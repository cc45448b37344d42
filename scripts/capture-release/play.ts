// `game` belongs to the page: see test/released/support/site.ts.
import type { Page } from 'puppeteer-core';
import type { Move } from '../../src/index.js';
import { partNamed } from '../../test/support/tabs.js';

/** Runs in the page. Where to grip a move's cards, and where to let go of them. */
async function pathOf({ from, to, count }: Move) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  const layerOf = (node: Element) => Number(getComputedStyle(node).zIndex);
  const boxesOf = (pile: string) =>
    [
      game.shadowRoot.querySelector(`[part~=pile][part~=${pile}]`),
      ...[...game.shadowRoot.querySelectorAll(`[part~=card][data-pile=${pile}]`)].sort(
        (a, b) => layerOf(a) - layerOf(b),
      ),
    ].map((node) => node.getBoundingClientRect());
  const gripOf = ({ left, top, width }: DOMRect) => ({ x: left + width / 2, y: top + 4 });
  return [boxesOf(from).at(-count)!, boxesOf(to).at(-1)!].map(gripOf);
}

/** Makes moves with the real mouse. */
export async function play(tab: Page, moves: Move[]): Promise<void> {
  for (const move of moves) {
    const made = await tab.evaluate(() => game.save().moves.length);
    const [grip, end] = await tab.evaluate(pathOf, move);
    if ([move.from, move.to].includes('stock')) {
      await tab.click(partNamed('pile stock'));
    } else {
      await tab.mouse.move(grip.x, grip.y);
      await tab.mouse.down();
      await tab.mouse.move(end.x, end.y, { steps: 2 });
      await tab.mouse.up();
    }
    await tab.waitForFunction((count) => game.save().moves.length > count, {}, made);
  }
}
