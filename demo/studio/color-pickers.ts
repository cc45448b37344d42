import { byId, textElement } from '../dom.js';
import { COLOR_NAMES, type Artwork, type Palette } from './colors.js';
import { contrastWarnings } from './contrast.js';
import { field } from './fields.js';

/** Shows each colour in its picker, and under the pickers any pair that is hard to read. */
export function showColors(palette: Palette, { colors }: Artwork): void {
  for (const name of COLOR_NAMES) field(name).value = colors[name] ?? palette[name];

  const warnings = contrastWarnings(palette);
  const list = byId('warnings');
  // Rewriting a live region makes a screen reader repeat it.
  if (list.textContent === warnings.join('')) return;
  list.replaceChildren(...warnings.map((warning) => textElement('li', warning)));
}
