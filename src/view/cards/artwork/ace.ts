import { svg, type SVGTemplateResult } from 'lit';
import { suitPath } from '../suits.js';
import { GOLD } from './palette.js';

/** Half of a laurel wreath, and of the scrolls inside the spade. */
const WREATH =
  'M4 46C30 44 42 22 39-4M14 44q10 5 17-2-8-4-17 2M26 37q11 1 15-8-10-1-15 8M35 24q9-4 9-14-9 4-9 14M39 8q6-7 3-17-7 8-3 17M39-4q1-9-5-15-2 9 5 15';
const SCROLL = 'M0-22C4-10 21-3 21 6c0 9-14 9-14 1 0-5 7-5 7-1M0-8l3 6-3 6';

export function aceOfSpades(): SVGTemplateResult {
  const half = svg`<path d=${WREATH} /><path d=${SCROLL} />`;
  return svg`<g class="portrait">
      <path transform="translate(0 -1)scale(3.5)" d=${suitPath('AS')} />
      <path fill=${GOLD} d="M-9-39l-2-9 6 4 5-6 5 6 6-4-2 9z" />
      <g fill="none" stroke=${GOLD} stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
        ${half}<g transform="scale(-1 1)">${half}</g>
      </g>
    </g>`;
}
