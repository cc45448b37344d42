import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { targetOf, usesStock } from '../../engine/moves.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Box } from '../box.js';
import type { ViewAccess, ViewModel } from '../model.js';
import { cardNode, measureAtRest, pileNode, runNodes } from '../table/nodes.js';
import { TableSpace, type Point } from '../table/table-space.js';
import { arrowShape, ringShape, type ArrowShape } from './arrow-shape.js';
import { markedMoves, type MarkedMove } from './looking-back.js';

const SIGNS = { losing: 'm8 8 8 8m0-8-8 8', better: 'm7 12.5 3.5 3.5 6.5-7' };
/** As shares of a card's width. */
const HEAD_SIZE = 0.26;
const RING_RADIUS = 0.6;

/** The cross or the tick that ties an arrow to its sentence, for those who see no colour too. */
export function renderSign(mark: MarkedMove['mark']): TemplateResult | typeof nothing {
  if (mark === 'hint') return nothing;
  return html`<svg
    class="sign ${mark}"
    part="sign ${mark}-move"
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${SIGNS[mark]} />
  </svg>`;
}

/** Arrows have no shape until `Arrows` has measured the table. */
export function renderArrows({ snapshot, state }: ViewModel): unknown {
  if (state.dialog || state.dragging) return nothing;
  return markedMoves(snapshot).map(
    ({ mark }) =>
      html`<div class="arrow ${mark}" part="arrow ${mark}-move" aria-hidden="true">
        <svg class="line">
          <path class="edge" />
          <path /></svg
        >${renderSign(mark)}
      </div>`,
  );
}

function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** In the table's coordinates. */
function shapeOf(root: ShadowRoot, position: Position, move: Move, side: number): ArrowShape {
  const space = new TableSpace(root);
  const boxOf = (node: HTMLElement): Box => measureAtRest(node, (still) => space.boxOf(still));
  if (usesStock(move)) {
    const stock = boxOf(root.querySelector('.draw-button') ?? pileNode(root, 'stock'));
    return ringShape(centreOf(stock), RING_RADIUS * (stock.right - stock.left));
  }
  const [first, next] = runNodes(root, position, move).slice(0, 2).map(boxOf);
  const last = pileOf(position, targetOf(move)).pieces.at(-1);
  const target = boxOf(last ? cardNode(root, last.id) : pileNode(root, targetOf(move)));
  // Only a strip of a run's first card shows.
  const start = centreOf(next && next.top > first.top ? { ...first, bottom: next.top } : first);
  return arrowShape(start, centreOf(target), HEAD_SIZE * (first.right - first.left), side);
}

/** Lays each arrow from the cards of its move to their place, wherever the table has put them. */
export class Arrows implements ReactiveController {
  readonly #view: ViewAccess;
  #resizes?: ResizeObserver;

  constructor(view: ViewAccess) {
    this.#view = view;
  }

  hostUpdated(): void {
    const root = this.#view.root();
    this.#resizes?.disconnect();
    if (!root.querySelector('.arrow')) return;
    // An observer reports before the next paint, when the browser has laid the table out anyway.
    this.#resizes ??= new ResizeObserver(() => this.#lay());
    this.#resizes.observe(root.querySelector('.playing-area')!);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
  }

  #lay(): void {
    const root = this.#view.root();
    const { snapshot } = this.#view.model();
    const nodes = root.querySelectorAll<HTMLElement>('.arrow');
    const shapes = markedMoves(snapshot).map(({ move, mark }) =>
      shapeOf(root, snapshot.game!.position, move, mark === 'losing' ? -1 : 1),
    );
    nodes.forEach((node, index) => {
      const { path, middle } = shapes[index];
      for (const line of node.querySelectorAll('.line path')) line.setAttribute('d', path);
      node.style.cssText = `--sign-x:${middle.x}px;--sign-y:${middle.y}px`;
    });
  }
}
