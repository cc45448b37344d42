import type { Game } from './page.js';
import { nameOf, part, parts } from './parts.js';
import { boxOf } from './table.js';

/** Lengths are rounded to fractions of a pixel, differently in each engine. */
const LEEWAY = 1;

export function isInside(inner: Element, outer: Element) {
  const [a, b] = [boxOf(inner), boxOf(outer)];
  return Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= LEEWAY;
}

export function overlaps(first: Element, second: Element) {
  const [a, b] = [boxOf(first), boxOf(second)];
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > LEEWAY;
}

/** Whatever sticks out of the element, or lies on a control or on another pile. */
export function layoutFaults(game: Game) {
  const piles = parts(game, 'pile');
  const onTable = [...piles, ...parts(game, 'card').filter(({ dataset }) => dataset.pile)];
  const controls = [
    ...['toolbar', 'status'].flatMap((name) => [
      ...part(game, name).querySelectorAll<HTMLElement>('button, [part=clock]'),
    ]),
    ...parts(game, 'waste-count'),
  ].filter((node) => !node.closest('[hidden], [part=tool-list]'));
  const describe = (node: HTMLElement) => node.dataset.pile ?? nameOf(node);

  const faults = [...onTable, ...controls].flatMap((node) => {
    const { pile } = node.dataset;
    const obstacles = [...controls, ...piles].filter(
      (other) => other !== node && (!pile || other.dataset.pile !== pile),
    );
    return [
      ...(isInside(node, game) ? [] : [`${describe(node)} sticks out`]),
      ...obstacles
        .filter((other) => overlaps(node, other))
        .map((other) => `${describe(node)} lies on ${describe(other)}`),
    ];
  });
  return [...new Set(faults)];
}
