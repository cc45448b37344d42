import type { PileId } from '../../engine/piles.js';
import { findPile, pileOf, type Position } from '../../engine/position.js';
import type { Run } from '../../session/play/choices.js';

// The way between a position and the nodes that show it, in both directions.

export function pileNode(root: ShadowRoot, id: PileId): HTMLElement {
  return root.querySelector(`.pile.${id}`)!;
}

export function cardNode(root: ShadowRoot, pieceId: number): HTMLElement {
  return root.getElementById(`card-${pieceId}`)!;
}

export function runNodes(root: ShadowRoot, position: Position, run: Run): HTMLElement[] {
  return pileOf(position, run.from)
    .pieces.slice(-run.count)
    .map(({ id }) => cardNode(root, id));
}

/** Measures a card where it will lie once it has landed. */
export function measureAtRest<Size>(card: HTMLElement, measure: (node: HTMLElement) => Size): Size {
  if (card.getAnimations().every((animation) => 'animationName' in animation)) return measure(card);
  const standIn = card.parentNode!.appendChild(card.cloneNode() as HTMLElement);
  const size = measure(standIn);
  standIn.remove();
  return size;
}

/** The run that starts at a card's node. A pile's node stands for its last card, if it has one. */
export function runAt(position: Position, target: EventTarget | null): Run | undefined {
  const data = (target as Element | null)?.closest?.<HTMLElement>('[data-pile]')?.dataset;
  const pile = findPile(position, data?.pile);
  if (!pile) return undefined;
  const count = data!.index ? pile.pieces.length - Number(data!.index) : 1;
  return { from: pile.id, count: Math.max(1, count) };
}

/** Focuses the table's tab stop, or the board when there is no table. */
export function focusCursor(root: ShadowRoot): void {
  const node =
    root.querySelector('.table:not([inert]) [tabindex="0"]') ?? root.querySelector('.board');
  (node as HTMLElement).focus({ preventScroll: true });
}

/** Assistive technology aims at a card by name, even where another covers its centre. */
export function isAimedByPlace({ target, clientX, clientY }: MouseEvent): boolean {
  const root = (target as Element).getRootNode() as ShadowRoot;
  return root.elementFromPoint(clientX, clientY) === target;
}
