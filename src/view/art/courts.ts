import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../engine/cards.js';
import { emblem } from './suits.js';

/** A shape and the class that paints it. With no class it takes the suit's colour. */
type Layer = [paint: string, outline: string];

const BACKDROP: Layer = ['wash', 'M-42 49V-14a42 35 0 0 1 84 0v63z'];
const ROBE: Layer = ['', 'M-37 49c0-21 9-31 27-35h20c18 4 27 14 27 35z'];
const TRIM: Layer = ['braid', 'M-20 19q6 12 4 29M20 19q-6 12-4 29'];
const HEAD: Layer = ['skin', 'M-12-19h24v14q0 9-7 13v7l-5 6-5-6v-7q-7-4-7-13z'];
const FEATURES: Layer = ['ink', 'M-8-9q3 2 5 0m6 0q2 2 5 0M0-7l-1 5h2'];

const FIGURES: Record<string, Layer[]> = {
  K: [
    ['grey', 'M-15-19h30q7 16 2 26h-34q-5-10 2-26z'],
    HEAD,
    ['grey', 'M-13-5q4 7 13 3 9 4 13-3 3 20-13 30-16-10-13-30z'],
    ['ink', 'M-8 5q5 1 8-3 3 4 8 3M-2 8h4'],
    [
      'gold',
      'M-16-16l-5-22 12 10 9-16 9 16 12-10-5 22zM29-16l3-6 3 6v38h5v4h-6v10h-4v-10h-6v-4h5z',
    ],
    ['', 'M0-28l3 4-3 4-3-4z'],
  ],
  Q: [
    ['hair', 'M-13-21c-11 12-3 22-11 34 6 8 42 8 48 0-8-12 0-22-11-34z'],
    HEAD,
    ['hair', 'M-14-21h28v13q-10-3-14-10-4 7-14 10z'],
    ['', 'M-4 2q2-2 4-1 2-1 4 1-4 4-8 0z'],
    ['gold', 'M-14-19l-5-14 8 5 3-10 4 6 4-11 4 11 4-6 3 10 8-5-5 14q-14-4-28 0z'],
    ['braid', 'M-9 16q9 13 18 0M-32 34V0'],
    ['gold', 'M-32 2q-9-2-7-15l4 4 3-7 3 7 4-4q2 13-7 15z'],
  ],
  J: [
    ['hair', 'M-14-19h28q6 14 4 23-18 5-36 0-2-9 4-23z'],
    HEAD,
    ['ink', 'M-3 2q3 2 6 0'],
    ['gold', 'M4-26q4-18 26-18-3 18-26 18zM-6 12l6 9-12 4-4-9zM6 12l-6 9 12 4 4-9z'],
    ['', 'M-15-15c-14-10 0-20 15-18 16 1 24 9 15 18q-15-5-30 0z'],
    ['braid', 'M-15-16q15-5 30 0M-32 34v-46'],
    ['gold', 'M-32-28l5 13-5 5-5-5z'],
  ],
};

/** The portrait on a court card, or nothing for any other. */
export function court(card: Card): SVGTemplateResult | undefined {
  const figure = FIGURES[card[0]];
  if (!figure) return undefined;
  const layers = [BACKDROP, ROBE, TRIM, ...figure, FEATURES];
  return svg`${layers.map(([paint, outline]) => svg`<path class=${paint} d=${outline} />`)}
    ${emblem(card, 37, 0.8, 'blank')}`;
}
