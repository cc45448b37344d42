import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../engine/cards.js';
import { emblem, suitPath, type Point } from './suits.js';

const pair = (y: number): Point[] => [
  [-22, y],
  [22, y],
];

const END_ROW = -35;
const INNER_ROW = -11.7;

/** The pips that each half of a card has, and those that only the upright half has. */
const PIPS: Record<string, [mirrored: Point[], extra: Point[]]> = {
  2: [[[0, -28]], []],
  3: [[[0, -32]], [[0, 0]]],
  4: [pair(-28), []],
  5: [pair(-30), [[0, 0]]],
  6: [pair(END_ROW), pair(0)],
  7: [pair(END_ROW), [...pair(0), [0, -17.5]]],
  8: [[...pair(END_ROW), [0, -17.5]], pair(0)],
  9: [[...pair(END_ROW), ...pair(INNER_ROW)], [[0, 0]]],
  T: [[...pair(END_ROW), ...pair(INNER_ROW), [0, -23.3]], []],
};

/** The picture of an Ace or a number card. Small cards show the one large sign instead of pips. */
export function pips(card: Card): SVGTemplateResult {
  if (card[0] === 'A') return emblem(card, 0, 3.2);
  const [mirrored, extra] = PIPS[card[0]];
  return svg`${emblem(card, 0, 3.2, 'lone')}
    <path class="pips" d=${suitPath(card, [...mirrored, ...extra])} />
    <path class="pips" transform="rotate(180)" d=${suitPath(card, mirrored)} />`;
}
