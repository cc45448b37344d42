import type { Page } from 'puppeteer-core';

/** A point on the visible strip of the card that is `count` from the end of a pile. */
export function pointOn(page: Page, pile: string, count: number): Promise<[number, number]> {
  return page.evaluate(
    (id, fromEnd) => {
      const root = game.shadowRoot!;
      // On a busy machine, the last move's cards may not have landed yet.
      for (const animation of root.getAnimations()) {
        if ((animation.effect as KeyframeEffect).target!.matches('.card')) animation.finish();
      }
      const cards = [...root.querySelectorAll<HTMLElement>(`[part~=card][data-pile=${id}]`)].sort(
        (a, b) => Number(a.dataset.index) - Number(b.dataset.index),
      );
      const node = cards.at(-fromEnd) ?? root.querySelector(`[part~=${id}]`)!;
      const { x, y, width } = node.getBoundingClientRect();
      return [x + width / 2, y + 8] as [number, number];
    },
    pile,
    count,
  );
}
