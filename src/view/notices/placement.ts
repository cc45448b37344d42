import { overlap, type Box } from '../box.js';

/** Where a panel may stand on the table, as shares of the room that it leaves across and down. */
const ACROSS = [0.5, 0, 1, 0.25, 0.75];
const DOWN = [0.75, 0.7, 0.8, 0.85, 0.9, 1, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0];
const EDGE_PX = 6;
/** A fingertip, and the drift between one tap and the next. */
const FINGER_PX = 36;

interface PanelPlacement {
  shape: string;
  across: number;
  down: number;
}

/** Something that a panel should keep off, and how much covering it costs for each square pixel. */
export interface Obstacle {
  box: Box;
  cost: number;
}

export function fingerAt({ clientX: x, clientY: y }: MouseEvent): Box {
  return { left: x - FINGER_PX, top: y - FINGER_PX, right: x + FINGER_PX, bottom: y + FINGER_PX };
}

function costOf(box: Box, obstacles: Obstacle[]): number {
  return obstacles.reduce((sum, other) => sum + other.cost * overlap(box, other.box), 0);
}

export function covers(panel: Element, obstacles: Obstacle[]): boolean {
  return costOf(panel.getBoundingClientRect(), obstacles) > 0;
}

function put(panel: HTMLElement, { shape, across, down }: PanelPlacement): void {
  panel.dataset.shape = shape;
  panel.style.cssText = `--across:${across};--down:${down}`;
}

/** Puts a panel where it covers least, in the best of these shapes, and returns what that costs. */
export function placePanel(
  panel: HTMLElement,
  stage: Element,
  obstacles: Obstacle[],
  shapes: string[],
): number {
  const room = stage.getBoundingClientRect();
  let best = { shape: '', across: 0.5, down: 1, cost: Infinity };
  for (const shape of shapes) {
    if (!best.cost) break;
    panel.dataset.shape = shape;
    const { width, height } = panel.getBoundingClientRect();
    for (const across of ACROSS) {
      for (const down of DOWN) {
        const left = room.left + EDGE_PX + across * (room.width - width - 2 * EDGE_PX);
        const top = room.top + EDGE_PX + down * (room.height - height - 2 * EDGE_PX);
        const cost = costOf({ left, top, right: left + width, bottom: top + height }, obstacles);
        if (cost < best.cost) best = { shape, across, down, cost };
      }
    }
  }
  put(panel, best);
  return best.cost;
}

/** Gives a panel a band of its own, at the edge that is clear of the finger. The table shrinks. */
export function dock(panel: HTMLElement, stage: HTMLElement, finger: Obstacle[]): void {
  put(panel, { shape: 'wide', across: 0.5, down: 1 });
  const atTop = covers(panel, finger);
  if (atTop) put(panel, { shape: 'wide', across: 0.5, down: 0 });
  stage.dataset.dock = atTop ? 'top' : 'bottom';
  stage.style.setProperty('--dock-height', `${panel.offsetHeight + 2 * EDGE_PX}px`);
}
