import { RING } from '../../controls/icons.js';

export const MENU_ICONS = {
  chooseGame: 'M4 4h7v7H4zm9 0h7v7h-7zm-9 9h7v7H4zm9 0h7v7h-7z',
  chooseDeal: 'M10 4 8 20m8-16-2 16M5 9h15M4 15h15',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  daily: 'm12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  calendar: 'M4 5h16v15H4zm0 5h16M8 3v4m8-4v4',
  odds: `${RING}M12 3v9l7 5`,
  game: 'M10 3h10v14H10zM6 7 3 8l4 13 7-2',
  statistics: 'M5 20v-7m7 7V4m7 16V9',
  options: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
};
