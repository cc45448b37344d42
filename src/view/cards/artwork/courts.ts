import { svg, type SVGTemplateResult } from 'lit';
import type { Card } from '../../../engine/cards.js';
import { emblem } from '../suits.js';
import { JACKS } from './jacks.js';
import { KINGS } from './kings.js';
import { GOLD, INK, SUIT, type Figure, type Layer } from './palette.js';
import { QUEENS } from './queens.js';

const FIGURES: Record<string, Record<string, Figure>> = { K: KINGS, Q: QUEENS, J: JACKS };

const SHOULDERS = 'M-37 49c0-21 9-31 27-35h20c18 4 27 14 27 35z';
const HEAD = 'M-12-19h24v14q0 9-7 13v7l-5 6-5-6v-7q-7-4-7-13z';
/** The front of every robe has the suit's colour, and bears its sign. */
const ROBE: Layer[] = [
  [SUIT, 'M-17 49q2-18-3-32l10-3h20l10 3q-5 14-3 32z'],
  [GOLD, 'M-20 18q5 13 3 30M20 18q-5 13-3 30', 2.4],
];
const FEATURES: Layer = [INK, 'M-8-9q3 2 5 0m6 0q2 2 5 0M0-7l-1 5h2', 1.3];

function paint([color, outline, width = 0]: Layer): SVGTemplateResult {
  return svg`<path fill=${width ? 'none' : color} stroke=${color} stroke-width=${width} d=${outline} />`;
}

/** The portrait on a court card, or nothing for any other. */
export function court(card: Card): SVGTemplateResult | undefined {
  const figure = FIGURES[card[0]]?.[card[1]];
  if (!figure) return undefined;
  const { skin, mantle, behind, front } = figure;
  const layers: Layer[] = [
    [mantle, SHOULDERS],
    ...ROBE,
    ...behind,
    [skin, HEAD],
    FEATURES,
    ...front,
  ];
  return svg`<g class="portrait" stroke-linecap="round" stroke-linejoin="round">
      <path opacity=".12" d="M-42 49V-14a42 35 0 0 1 84 0v63z" />
      ${layers.map(paint)} ${emblem(card, 39, 0.75, 'blank')}
    </g>`;
}
