import { html, type TemplateResult } from 'lit';

const RING = 'M12 3a9 9 0 1 0 .01 0';

const STROKES = {
  daily: 'm12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  calendar: 'M4 5h16v15H4zm0 5h16M8 3v4m8-4v4',
  odds: `${RING}M12 3v9l7 5`,
  game: 'M10 3h10v14H10zM6 7 3 8l4 13 7-2',
  statistics: 'M5 20v-7m7 7V4m7 16V9',
  options: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  cup: 'M7 3h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4.5 6M17 5h4q0 6-4.5 6M12 14v6m-4 0h8',
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 6v6m-3-3h6',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  pick: 'm5 4 15 6-6.5 3.5L10 20z',
  pause: 'M9 5v14m6-14v14',
  'full-screen': 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  rules: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2Q12 12.5 12 13.5m0 3.3v.01`,
  menu: 'M4 6h16M4 12h16M4 18h16',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  see: 'M2 12q10-14 20 0-10 14-20 0m10-2.5a2.5 2.5 0 1 0 .01 0',
  close: 'm6 6 12 12m0-12L6 18',
  spent: `${RING}M6 6l12 12`,
};

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" part="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}
