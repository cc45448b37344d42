import type { ColorName } from './design.js';

/** The colours on screen, as `#rrggbb`, whether they come from the theme or from the visitor. */
export type Palette = Record<ColorName | 'diamonds' | 'clubs', string>;

const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/** The colour that results from painting each CSS colour over the one before. */
function flatten(...layers: string[]): string {
  for (const layer of layers) {
    pixel.fillStyle = layer;
    pixel.fillRect(0, 0, 1, 1);
  }
  const channels = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** Reads the board's private properties, so that the studio keeps no second copy of the themes. */
export function paletteOf(game: HTMLElement): Palette {
  const page = getComputedStyle(game.parentElement!).backgroundColor;
  const board = getComputedStyle(game.shadowRoot!.querySelector('[part~=board]')!);
  const property = (name: string): string => flatten(page, board.getPropertyValue(name));
  return {
    table: flatten(page, board.backgroundColor),
    text: flatten(page, board.color),
    accent: property('--accent'),
    'card-face': property('--face'),
    red: property('--red'),
    black: property('--black'),
    diamonds: property('--diamonds'),
    clubs: property('--clubs'),
    'card-back': property('--theme-back'),
    panel: property('--panel'),
    'panel-text': property('--panel-text'),
  };
}
