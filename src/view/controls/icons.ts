import { html, type TemplateResult } from 'lit';

export const RING = 'M12 3a9 9 0 1 0 .01 0';

/** The icons of the first board. Dialogs have their own. */
export const ICONS = {
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 6v6m-3-3h6',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  redo: 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3',
  pause: 'M9 5v14m6-14v14',
  rules: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2Q12 12.5 12 13.5m0 3.3v.01`,
  see: 'M2 12q10-14 20 0-10 14-20 0m10-2.5a2.5 2.5 0 1 0 .01 0',
  spent: `${RING}M6 6l12 12`,
};

/** Takes the path of the icon's strokes, on a grid of 24 by 24. */
export function icon(strokes: string): TemplateResult {
  return html`<svg class="icon" part="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${strokes} />
  </svg>`;
}
