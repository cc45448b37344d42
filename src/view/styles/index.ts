import { cardStyles } from './cards.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { panelStyles } from './panels.js';
import { tableStyles } from './table.js';
import { themeStyles } from './themes.js';

export const styles = [
  frameStyles,
  themeStyles,
  cardStyles,
  tableStyles,
  controlStyles,
  panelStyles,
];
