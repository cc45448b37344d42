import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../../engine/cards.js';
import { suitPath, type Coordinates } from '../suits.js';

const pair = (x: number, y: number): Coordinates[] => [
  [-x, y],
  [x, y],
];

/**
 * How large a card's pips are, and then, in units of that size, the pips that each half has and
 * those that only the upright half has. The fewer they are, the larger.
 */
const PIPS: Record<string, [scale: number, mirrored: Coordinates[], extra: Coordinates[]]> = {
  2: [1.75, [[0, -15]], []],
  3: [1.45, [[0, -23.5]], [[0, 0]]],
  4: [1.45, pair(15, -19), []],
  5: [1.35, pair(18, -24), [[0, 0]]],
  6: [1.3, pair(17, -27), pair(17, 0)],
  7: [1.15, pair(23, -32), [...pair(23, 0), [0, -16]]],
  8: [1.15, [...pair(23, -32), [0, -16]], pair(23, 0)],
  9: [0.95, [...pair(30, -41), ...pair(30, -13.7)], [[0, 0]]],
  T: [0.95, [...pair(30, -41), ...pair(30, -13.7), [0, -27.3]], []],
};

/** A number card's pips, or nothing for any other. */
export function pips(card: Card): SVGTemplateResult | undefined {
  if (!PIPS[card[0]]) return undefined;
  const [scale, mirrored, extra] = PIPS[card[0]];
  return svg`<path class="pips" transform="scale(${scale})" d=${suitPath(card, [...mirrored, ...extra])} />
    <path class="pips" transform="scale(${-scale})" d=${suitPath(card, mirrored)} />`;
}
