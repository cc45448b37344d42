import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../engine/cards.js';
import { emblem, suitPath, type Coordinates } from './suits.js';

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

/** The picture of an Ace or a number card. Small cards show the one large sign instead of pips. */
export function pips(card: Card): SVGTemplateResult {
  if (card[0] === 'A') return emblem(card, 0, 3.7);
  const [scale, mirrored, extra] = PIPS[card[0]];
  return svg`${emblem(card, 0, 3.7, 'lone')}
    <path class="pips" transform="scale(${scale})" d=${suitPath(card, [...mirrored, ...extra])} />
    <path class="pips" transform="scale(${-scale})" d=${suitPath(card, mirrored)} />`;
}
