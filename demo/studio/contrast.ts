import { wcagContrast } from 'culori';
import type { Palette } from './colors.js';

/** The least that WCAG 2.2 AA allows for text, and for shapes that carry meaning. */
const FOR_TEXT = 4.5;
const FOR_SHAPES = 3;

const PAIRS: [front: keyof Palette, behind: keyof Palette, least: number, problem: string][] = [
  ['text', 'table', FOR_TEXT, 'Text is hard to read on the table'],
  ['red', 'card-face', FOR_TEXT, 'Red suits are hard to read on the card face'],
  ['black', 'card-face', FOR_TEXT, 'Black suits are hard to read on the card face'],
  ['diamonds', 'card-face', FOR_TEXT, 'Four-colour diamonds are hard to read on the card face'],
  ['clubs', 'card-face', FOR_TEXT, 'Four-colour clubs are hard to read on the card face'],
  ['panel-text', 'panel', FOR_TEXT, 'Text is hard to read in dialogs'],
  ['accent', 'table', FOR_SHAPES, 'The accent is hard to see on the table'],
];

/** Black or white, whichever reads better. The better one always reaches 4.5. */
export function readableOn(color: string): string {
  return wcagContrast(color, '#000000') > wcagContrast(color, '#ffffff') ? '#000000' : '#ffffff';
}

export function contrastWarnings(palette: Palette): string[] {
  const repeats = {
    diamonds: palette.diamonds === palette.red,
    clubs: palette.clubs === palette.black,
  } as Partial<Record<keyof Palette, boolean>>;

  return PAIRS.flatMap(([front, behind, least, problem]) => {
    const ratio = wcagContrast(palette[front], palette[behind]);
    if (ratio >= least || repeats[front]) return [];
    // Rounded down, or 4.49 would read as enough.
    return `${problem}: contrast is ${Math.floor(ratio * 10) / 10} to 1, and needs ${least}.`;
  });
}
