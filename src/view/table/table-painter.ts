import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import { reachable } from '../view-state.js';
import { createGauge } from './card-layer.js';
import { paint } from './paint.js';
import { paintCard, paintCards } from './paint-cards.js';
import { isSameLook, type PileLook } from './pile-look.js';
import { paintOutline, paintStockCount } from './pile.js';

function newNodes(count: number): HTMLElement[] {
  return Array.from({ length: count }, () => document.createElement('div'));
}

/** Chromium lets assistive technology press a node only if it has a click listener of its own. */
function newPressableNodes(count: number): HTMLElement[] {
  return newNodes(count).map((node) => Object.assign(node, { onclick: () => {} }));
}

/** `moveBefore`, where there is one, keeps focus on the node. Losing focus costs a layout. */
function moveAfter({ parentNode, nextSibling }: Node, node: Node): void {
  const parent = parentNode as Node & { moveBefore?: Node['insertBefore'] };
  (parent.moveBefore ?? parent.insertBefore).call(parent, node, nextSibling);
}

/** Keeps a node for each pile and card. A change to two piles costs the drawing of those alone. */
export class TablePainter {
  #gauge?: HTMLElement;
  #outlines: HTMLElement[] = [];
  /** By the id of the piece, which tells nothing of its face. */
  #cards: HTMLElement[] = [];
  #stockCount!: HTMLElement;
  #lanes!: HTMLElement;
  #looks: PileLook[] = [];

  /** Brings the nodes up to date, and gives their parent. */
  paint(position: Position, looks: PileLook[]): HTMLElement {
    const gauge = (this.#gauge ??= createGauge());
    const isNewGame = position.ruleset !== this.#looks[0]?.geometry.ruleset;
    if (isNewGame) gauge.replaceChildren(...this.#startAfresh(position));

    looks.forEach((look, index) => {
      const last = this.#looks[index];
      if (isSameLook(look, last)) return;
      paintOutline(this.#outlines[index], look, position);
      if (look.pile.role.tap === 'draw') paintStockCount(this.#stockCount, look);
      paintCards(this.#cards, look, last);
      if (look.pile !== last?.pile) this.#putInOrder(look.pile, this.#outlines[index]);
    });
    const style = looks.find(({ opened, heldCount }) => opened && !heldCount)?.opened!.trayStyle;
    paint(this.#lanes, style ? { class: 'tray lanes', style } : { hidden: '' });
    this.#looks = looks;
    return gauge;
  }

  /** Gives a buried card its face for a flight. What is returned buries it again. */
  surface(pieceId: number): () => void {
    const repaint = (surfaced: boolean): void => {
      for (const look of this.#looks) {
        const index = look.pile.pieces.findIndex(({ id }) => id === pieceId);
        if (index < 0 || look.pile.role.fan === 'down') continue;
        paintCard(this.#cards[pieceId], look, index, { surfaced });
      }
    };
    repaint(true);
    return () => repaint(false);
  }

  /** A swipe of a screen reader follows the document, so the cards that it can reach follow their pile. */
  #putInOrder(pile: Pile, outline: HTMLElement): void {
    let before = outline;
    for (const { id } of pile.pieces.slice(pile.pieces.length - reachable(pile))) {
      if (before.nextSibling !== this.#cards[id]) moveAfter(before, this.#cards[id]);
      before = this.#cards[id];
    }
  }

  #startAfresh({ piles, ruleset }: Position): HTMLElement[] {
    const [stockCount, lanes] = newNodes(2);
    const trays = ['home', 'reserve']
      .filter((area) => piles.some(({ role }) => role.area === area))
      .map((area) => {
        const [tray] = newNodes(1);
        paint(tray, { class: `tray ${area}-tray`, part: `tray ${area}-tray` });
        return tray;
      });
    this.#looks = [];
    this.#outlines = newPressableNodes(piles.length);
    this.#cards = newPressableNodes(ruleset.pack.length);
    this.#stockCount = stockCount;
    this.#lanes = lanes;
    return [...trays, ...this.#outlines, stockCount, lanes, ...this.#cards];
  }
}
