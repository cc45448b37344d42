import { svg, type SVGTemplateResult } from 'lit';
import { SUITS, type Card } from '../../engine/cards.js';

/** As they appear in part names. */
const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'];

const LOBE = 'a4.4 4.4 0 1 1-.01 0z';

/** Each is 20 units high, and drawn in relative steps around the pen, so one path can repeat it. */
const OUTLINES = [
  `m0-10${LOBE}m-5.6 8${LOBE}m11.2 0${LOBE}m-5.6-1 3 5.5h-2.1q.2 5 2.9 7.5h-7.6q2.7-2.5 2.9-7.5h-2.1z`,
  'm0-10q3.7 5.5 8.2 10-4.5 4.5-8.2 10-3.7-5.5-8.2-10 4.5-4.5 8.2-10z',
  'm0 9.8c-2.5-4-9.6-8-9.6-14a5 5 0 0 1 9.6-1.6 5 5 0 0 1 9.6 1.6c0 6-7.1 10-9.6 14z',
  'm0-10c2.5 4 8.8 7.3 8.8 12.2a4.1 4.1 0 0 1-7.9 1.6q.3 4 2.9 6.2h-7.6q2.6-2.2 2.9-6.2a4.1 4.1 0 0 1-7.9-1.6c0-4.9 6.3-8.2 8.8-12.2z',
];

export type Coordinates = readonly [x: number, y: number];

export function suitName(card: Card): string {
  return SUIT_NAMES[SUITS.indexOf(card[1])];
}

/** The card's suit, centred on each of the points. */
export function suitPath(card: Card, points: Coordinates[] = [[0, 0]]): string {
  return points.map((point) => `M${point}${OUTLINES[SUITS.indexOf(card[1])]}`).join('');
}

/** One suit sign on the centre line of a card's picture. */
export function emblem(card: Card, y: number, scale: number, role = ''): SVGTemplateResult {
  return svg`<path class=${role} transform="translate(0 ${y})scale(${scale})" d=${suitPath(card)} />`;
}
