import type { Game } from './page.js';
import { nameOf, parts } from './parts.js';
import { boxOf } from './table.js';

/** Lengths are rounded to fractions of a pixel, differently in each engine. */
const LEEWAY = 1;

export function isInside(inner: Element, outer: Element) {
  const [a, b] = [boxOf(inner), boxOf(outer)];
  return Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= LEEWAY;
}

export const boxesOverlap = (a: DOMRect, b: DOMRect) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > LEEWAY;

export const overlaps = (first: Element, second: Element) =>
  boxesOverlap(boxOf(first), boxOf(second));

/** Whatever sticks out of the element, or lies on a control or on another pile. */
export function layoutFaults(game: Game) {
  const piles = parts(game, 'pile');
  const onTable = [...piles, ...parts(game, 'card').filter(({ dataset }) => dataset.pile)];
  const controls = [
    ...['toolbar', 'status'].flatMap((name) => [
      ...(parts(game, name)[0]?.querySelectorAll<HTMLElement>('button, [part=clock]') ?? []),
    ]),
    ...['waste-count', 'draw', 'run-count', 'replay-button', 'slider', 'move-list'].flatMap(
      (name) => parts(game, name),
    ),
  ].filter((node) => node.clientWidth);
  const hasRows = ['pyramid', 'tripeaks'].includes(game.state.variant);
  const isInRows = (pile?: string) => hasRows && pile?.startsWith('tableau');
  const describe = (node: HTMLElement) => node.dataset.pile ?? nameOf(node);

  // Measuring is slow, so each node is measured once.
  const measure = (node: HTMLElement) => ({ node, pile: node.dataset.pile, box: boxOf(node) });
  const obstacles = [...controls, ...piles].map(measure);

  const faults = [...onTable, ...controls].map(measure).flatMap(({ node, pile, box }) => [
    ...(isInside(node, game) ? [] : [`${describe(node)} sticks out`]),
    ...obstacles
      .filter((other) => other.node !== node && (!pile || other.pile !== pile))
      .filter((other) => !(isInRows(pile) && isInRows(other.pile)))
      .filter((other) => boxesOverlap(box, other.box))
      .map((other) => `${describe(node)} lies on ${describe(other.node)}`),
  ]);
  return [...new Set(faults)];
}
