import { isGone, type PileId } from '../engine/piles.js';
import type { Position } from '../engine/position.js';
import type { Run } from '../session/play/choices.js';
import { handNode } from '../view/table/card-layer.js';
import type { Motion } from '../view/table/motion.js';
import { runNodes } from '../view/table/nodes.js';
import { overlap, type Box } from '../view/box.js';
import { TableSpace, type Point } from '../view/table/table-space.js';

/** Cards let go while still this much over their own place were not meant to move. */
const STILL_AT_HOME = 0.7;

/** The share of the first box that lies within the second. */
function shareWithin(a: Box, b: Box): number {
  return overlap(a, b) / ((a.right - a.left) * (a.bottom - a.top));
}

/** A run on its way across the table. */
export class Drag {
  readonly #nodes: HTMLElement[];
  /** Changing this spares the browser the layering that a change to the hand's style costs. */
  readonly #offset: Animation;
  #transform = 'none';
  readonly #root: ShadowRoot;
  readonly #position: Position;
  readonly #run: Run;
  readonly #grip: Point;
  readonly #home: Box;

  constructor(root: ShadowRoot, position: Position, run: Run, grip: Point) {
    this.#nodes = runNodes(root, position, run);
    this.#offset = handNode(root).animate(null, { fill: 'forwards' });
    this.#root = root;
    this.#position = position;
    this.#run = run;
    this.#grip = grip;
    this.#home = new TableSpace(root).boxOf(this.#nodes[0]);
  }

  /** Spares the browser a search for what lies under the pointer at every move. */
  capture(pointerId: number): void {
    this.#nodes[0].setPointerCapture(pointerId);
  }

  /** The table is found anew each time, since the page may scroll or shift under the pointer. */
  follow(event: PointerEvent): void {
    const { x, y } = new TableSpace(this.#root).pointOf(event);
    this.#transform = `translate(${x - this.#grip.x}px,${y - this.#grip.y}px)`;
    (this.#offset.effect as KeyframeEffect).setKeyframes({ transform: this.#transform });
  }

  /** Leaves the cards to glide from where they are. */
  end(motion: Motion): void {
    this.#offset.cancel();
    for (const node of this.#nodes) motion.release(node, this.#transform);
  }

  /** The legal pile that the first card overlaps most; failing that, any pile, to explain why not. */
  destination(legal: PileId[]): PileId {
    const space = new TableSpace(this.#root);
    const card = space.boxOf(this.#nodes[0]);
    const { from } = this.#run;
    if (shareWithin(card, this.#home) > STILL_AT_HOME) return from;

    const touched = this.#position.piles
      .filter((pile) => pile.id !== from && !isGone(pile))
      .map(({ id }) => ({ id, share: shareWithin(card, space.boxOfPile(this.#position, id)) }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share)
      .map(({ id }) => id);
    return touched.find((id) => legal.includes(id)) ?? touched[0] ?? from;
  }
}
