/** A place in the viewport of the test page, in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A point, or an element standing for its centre. */
export type Target = Point | Element;

/** Where a target is now. An element may be inside an unscaled same-origin frame. */
export function pointOf(target: Target): Point {
  if (!('getBoundingClientRect' in target)) return target;
  const { left, top, width, height } = target.getBoundingClientRect();
  const point = { x: left + width / 2, y: top + height / 2 };
  let frame = target.ownerDocument.defaultView?.frameElement;
  for (; frame; frame = frame.ownerDocument.defaultView?.frameElement) {
    const box = frame.getBoundingClientRect();
    point.x += box.left + frame.clientLeft;
    point.y += box.top + frame.clientTop;
  }
  return point;
}

/** Evenly spaced points after `from`, the last being `to`. */
export function pathBetween(from: Point, to: Point, steps: number): Point[] {
  return Array.from({ length: steps }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / steps,
    y: from.y + ((to.y - from.y) * (index + 1)) / steps,
  }));
}
