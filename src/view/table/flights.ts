import type { Position } from '../../engine/position.js';
import { GLIDE_MS, type Animator } from './animator.js';
import { dealDelay, isBuried, type Journey } from './journeys.js';
import { cardNode, pileNode } from './nodes.js';
import type { TablePainter } from './table-painter.js';

const FLIP_MS = 260;
const FLYING_LAYER = 200;
/** Where the cards of a game with no stock are dealt from. */
const DEALER = '0 calc(100cqh - 100%)';

/** What any movement of cards works with. */
export interface AnimationContext {
  root: ShadowRoot;
  animator: Animator;
  painter: TablePainter;
}

/** Raises a card over those at rest until it has landed. */
export function lift(animator: Animator, node: HTMLElement, delay = 0): void {
  const zIndex = FLYING_LAYER + Number(node.dataset.index);
  animator.holdStyle(node, { zIndex }, delay + GLIDE_MS);
}

/** A card that turns up already has its face, so a back covers that for the first half. */
export function turn(animator: Animator, node: HTMLElement, up: boolean, delay: number): void {
  const scale = up ? ['1', '0 1.06', '1'] : ['0 1.06', '1'];
  animator.play(node, { scale }, { duration: FLIP_MS, delay, easing: 'ease-in-out' });
  if (up) animator.holdAttribute(node, 'data-turning', delay + FLIP_MS / 2);
}

/** Takes a card to another pile. Until it leaves, it lies in its old order. */
export function fly(
  { animator, painter }: AnimationContext,
  node: HTMLElement,
  { id, from, to, delay }: Journey,
  translate: string,
): void {
  const bury = isBuried(to) ? painter.surface(id) : undefined;
  animator.play(node, [{ translate, offset: 0 }], { delay }, bury);
  lift(animator, node, delay);
  if (delay) animator.holdStyle(node, { zIndex: from.index + 1 }, delay);
  if (to.pile.role.area === 'home') animator.holdAttribute(node, 'data-flying', delay + GLIDE_MS);
}

export function dealOut({ root, animator }: AnimationContext, { piles }: Position): void {
  const stock = piles.find(({ kind }) => kind === 'stock');
  const translate = stock ? pileNode(root, stock.id).style.translate : DEALER;
  for (const column of piles.filter(({ role }) => role.area === 'columns')) {
    column.pieces.forEach(({ id }, row) => {
      const node = cardNode(root, id);
      const delay = dealDelay(column, row);
      animator.play(node, [{ translate, offset: 0 }], { delay });
      if (row >= column.hidden) turn(animator, node, true, delay);
    });
  }
}
