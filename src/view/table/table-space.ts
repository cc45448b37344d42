import type { PileId } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Box } from '../box.js';
import { cardNode, pileNode } from './nodes.js';

export interface Point {
  x: number;
  y: number;
}

/** The distance between the table's probes, as its styles set it. */
const PROBE_SPAN = 100;

/** Where CSS `zoom` predates the standard, boxes are reported unzoomed but the pointer is not. */
function unreportedZoom(node: Element | null): number {
  if (!node || 'currentCSSZoom' in Element.prototype) return 1;
  const parent = node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot).host;
  return (Number(getComputedStyle(node).zoom) || 1) * unreportedZoom(parent);
}

/** The table's own coordinates at one moment, however the host has moved, scaled or turned it. */
export class TableSpace {
  readonly #root: ShadowRoot;
  readonly #fromViewport: DOMMatrix;

  constructor(root: ShadowRoot) {
    const [origin, across, down] = [...root.querySelectorAll('.probe')].map((probe) =>
      probe.getBoundingClientRect(),
    );
    const axes = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
    this.#root = root;
    this.#fromViewport = new DOMMatrix([
      ...axes.map((length) => length / PROBE_SPAN),
      origin.x,
      origin.y,
    ]).inverse();
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const zoom = unreportedZoom(this.#root.host);
    return this.#fromViewport.transformPoint({ x: clientX / zoom, y: clientY / zoom });
  }

  boxOf(node: HTMLElement): Box {
    const { x, y, width, height } = node.getBoundingClientRect();
    const centre = this.#fromViewport.transformPoint({ x: x + width / 2, y: y + height / 2 });
    const left = centre.x - node.offsetWidth / 2;
    const top = centre.y - node.offsetHeight / 2;
    return { left, top, right: left + node.offsetWidth, bottom: top + node.offsetHeight };
  }

  /** A column reaches from its outline to its last card. */
  boxOfPile(position: Position, id: PileId): Box {
    const outline = this.boxOf(pileNode(this.#root, id));
    const last = pileOf(position, id).pieces.at(-1);
    return last
      ? { ...outline, bottom: this.boxOf(cardNode(this.#root, last.id)).bottom }
      : outline;
  }
}
