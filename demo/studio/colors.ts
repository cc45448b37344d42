/** Each is the name of a colour picker, and of a `--solitaire-*` property. */
export const COLOR_NAMES = [
  'table',
  'text',
  'accent',
  'card-face',
  'red',
  'black',
  'card-back',
  'panel',
  'panel-text',
  'trim',
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

/** The colours on screen, as `#rrggbb`, whether they come from the theme or from the visitor. */
export type Palette = Record<ColorName | 'diamonds' | 'clubs', string>;

/** What the visitor has chosen that a form cannot hold. */
export interface Artwork {
  /** Only the colours that were changed; the theme supplies the rest. */
  colors: Partial<Record<ColorName, string>>;
  /** A `data:` address. */
  backImage?: string;
}
