import { unsafeCSS } from 'lit';
import { boardStyles } from './board/styles.js';
import { themeStyles } from './board/themes.js';
import { veilStyles } from './board/veil-styles.js';
import { cardStyles } from './cards/styles.js';
import { controlStyles } from './controls/styles.js';
import { tableStyles } from './table/styles.js';
import { statusStyles } from './toolbar/status-styles.js';
import { toolbarStyles } from './toolbar/toolbar-styles.js';

const parts = [
  ...boardStyles,
  themeStyles,
  cardStyles,
  tableStyles,
  controlStyles,
  ...toolbarStyles,
  ...statusStyles,
  veilStyles,
];

/** All that the first board needs, as one sheet. Notices and dialogs bring their own. */
export const firstStyles = unsafeCSS(parts.join(''));
