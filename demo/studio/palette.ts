import type { SolitaireGame } from '../../src/index.js';
import type { Palette } from './colors.js';
import type { Design } from './design.js';
import { dress } from './dress.js';

const LOOKS = ['theme', 'four-color'];

const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

/** The colour that results from painting each CSS colour over the one before, made opaque. */
function flatten(...layers: string[]): string {
  pixel.clearRect(0, 0, 1, 1);
  for (const layer of layers) {
    pixel.fillStyle = layer;
    pixel.fillRect(0, 0, 1, 1);
  }
  const channels = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * Reads a design's colours from the parts of a hidden game, so that the studio keeps no second
 * copy of the themes. Three's Company with its menu open shows every one of them.
 */
export async function paletteOf(design: Design, sample: SolitaireGame): Promise<Palette> {
  const looks = Object.entries(design.attributes).filter(([name]) => LOOKS.includes(name));
  dress(sample, {
    ...design,
    attributes: Object.fromEntries(looks),
    // A picture has no colour for the picker to show.
    properties: design.plainProperties,
  });
  sample.showDialog('menu');
  await sample.updateComplete;

  const page = getComputedStyle(sample.parentElement!).backgroundColor;
  const styleOf = (part: string): CSSStyleDeclaration =>
    getComputedStyle(sample.shadowRoot!.querySelector(`[part~=${part}]`)!);
  const fill = (part: string): string => flatten(page, styleOf(part).backgroundColor);
  const ink = (part: string): string => flatten(page, styleOf(part).color);
  return {
    table: fill('board'),
    text: ink('board'),
    accent: flatten(page, styleOf('checkbox').accentColor),
    'card-face': fill('face-up'),
    red: ink('hearts'),
    black: ink('spades'),
    diamonds: ink('diamonds'),
    clubs: ink('clubs'),
    'card-back': fill('face-down'),
    panel: fill('dialog'),
    'panel-text': ink('dialog'),
    trim: flatten(styleOf('home-tray').borderTopColor),
  };
}
