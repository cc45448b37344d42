import { cardStyles } from './cards/styles.js';
import { controlStyles } from './controls/styles.js';
import { frameStyles } from './board/styles.js';
import { DIALOG_MODULES } from './dialogs/modules.js';
import { panelStyles } from './dialogs/styles.js';
import { noticeStyles } from './notices/styles.js';
import { tableStyles } from './table/styles.js';
import { statusStyles } from './toolbar/status-styles.js';
import { toolbarStyles } from './toolbar/toolbar-styles.js';
import { themeStyles } from './board/themes.js';

export const styles = [
  frameStyles,
  themeStyles,
  cardStyles,
  tableStyles,
  controlStyles,
  toolbarStyles,
  statusStyles,
  panelStyles,
  noticeStyles,
  ...Object.values(DIALOG_MODULES).map((dialog) => dialog.styles),
];
