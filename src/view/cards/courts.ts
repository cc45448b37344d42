import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../engine/cards.js';
import { emblem } from './suits.js';

/** A filled shape, or with a width, a line. */
type Layer = [color: string, outline: string, width?: number];

const SUIT = 'currentColor';
const GOLD = '#e2a93b';
const SKIN = '#f8dcc0';
const BROWN = '#7a4a2b';
const GREY = '#b9bcc6';
const INK = '#3a2a22';

const ROBE: Layer = [SUIT, 'M-37 49c0-21 9-31 27-35h20c18 4 27 14 27 35z'];
const TRIM: Layer = [GOLD, 'M-20 19q6 12 4 29M20 19q-6 12-4 29', 2.6];
const HEAD: Layer = [SKIN, 'M-12-19h24v14q0 9-7 13v7l-5 6-5-6v-7q-7-4-7-13z'];
const FEATURES: Layer = [INK, 'M-8-9q3 2 5 0m6 0q2 2 5 0M0-7l-1 5h2', 1.3];

const FIGURES: Record<string, Layer[]> = {
  K: [
    [GREY, 'M-15-19h30q7 16 2 26h-34q-5-10 2-26z'],
    HEAD,
    [GREY, 'M-13-5q4 7 13 3 9 4 13-3 3 20-13 30-16-10-13-30z'],
    [INK, 'M-8 5q5 1 8-3 3 4 8 3M-2 8h4', 1.3],
    [GOLD, 'M-16-16l-5-22 12 10 9-16 9 16 12-10-5 22zM29-16l3-6 3 6v38h5v4h-6v10h-4v-10h-6v-4h5z'],
    [SUIT, 'M0-28l3 4-3 4-3-4z'],
  ],
  Q: [
    [BROWN, 'M-13-21c-11 12-3 22-11 34 6 8 42 8 48 0-8-12 0-22-11-34z'],
    HEAD,
    [BROWN, 'M-14-21h28v13q-10-3-14-10-4 7-14 10z'],
    [SUIT, 'M-4 2q2-2 4-1 2-1 4 1-4 4-8 0z'],
    [GOLD, 'M-14-19l-5-14 8 5 3-10 4 6 4-11 4 11 4-6 3 10 8-5-5 14q-14-4-28 0z'],
    [GOLD, 'M-9 16q9 13 18 0M-32 34V0', 2.6],
    [GOLD, 'M-32 2q-9-2-7-15l4 4 3-7 3 7 4-4q2 13-7 15z'],
  ],
  J: [
    [BROWN, 'M-14-19h28q6 14 4 23-18 5-36 0-2-9 4-23z'],
    HEAD,
    [INK, 'M-3 2q3 2 6 0', 1.3],
    [GOLD, 'M4-26q4-18 26-18-3 18-26 18zM-6 12l6 9-12 4-4-9zM6 12l-6 9 12 4 4-9z'],
    [SUIT, 'M-15-15c-14-10 0-20 15-18 16 1 24 9 15 18q-15-5-30 0z'],
    [GOLD, 'M-15-16q15-5 30 0M-32 34v-46', 2.6],
    [GOLD, 'M-32-28l5 13-5 5-5-5z'],
  ],
};

function paint([color, outline, width = 0]: Layer): SVGTemplateResult {
  return svg`<path fill=${width ? 'none' : color} stroke=${color} stroke-width=${width} d=${outline} />`;
}

/** The portrait on a court card, or nothing for any other. */
export function court(card: Card): SVGTemplateResult | undefined {
  const figure = FIGURES[card[0]];
  if (!figure) return undefined;
  return svg`<path opacity=".12" d="M-42 49V-14a42 35 0 0 1 84 0v63z" />
    ${[ROBE, TRIM, ...figure, FEATURES].map(paint)} ${emblem(card, 37, 0.8, 'blank')}`;
}
