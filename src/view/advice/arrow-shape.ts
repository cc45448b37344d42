import type { Point } from '../table/table-space.js';

/** How far an arrow bows to one side, as a share of its length, so that two seldom overlap. */
const BOW = 0.16;

export interface ArrowShape {
  /** SVG path data. */
  path: string;
  /** Where its sign stands. */
  middle: Point;
}

/** A curved arrow with an open head of this size. `side` is 1 or -1. */
export function arrowShape(start: Point, end: Point, size: number, side: number): ArrowShape {
  const between = (bow: number): Point => ({
    x: (start.x + end.x) / 2 + side * bow * (end.y - start.y),
    y: (start.y + end.y) / 2 - side * bow * (end.x - start.x),
  });
  const control = between(BOW);
  const heading = Math.atan2(end.y - control.y, end.x - control.x);
  const [left, right] = [-0.55, 0.55].map(
    (turn) =>
      `${end.x - size * Math.cos(heading + turn)} ${end.y - size * Math.sin(heading + turn)}`,
  );
  const tip = `${end.x} ${end.y}`;
  return {
    path: `M${start.x} ${start.y}Q${control.x} ${control.y} ${tip}M${left}L${tip}L${right}`,
    middle: between(BOW / 2),
  };
}

/** A ring around a place that is to be pressed. */
export function ringShape({ x, y }: Point, radius: number): ArrowShape {
  const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return {
    path: `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`,
    middle: { x, y: y + radius },
  };
}
