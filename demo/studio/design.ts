import { readableOn } from './contrast.js';
import { cssString } from './escape.js';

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
] as const;
export type ColorName = (typeof COLOR_NAMES)[number];

/** What the visitor has chosen that a form cannot hold. */
export interface Artwork {
  /** Only the colours that were changed; the theme supplies the rest. */
  colors: Partial<Record<ColorName, string>>;
  /** A `data:` address. */
  backImage?: string;
}

/** One game as a page would write it. The preview and the snippet are both made from this. */
export interface Design {
  /** A boolean attribute's value is empty. */
  attributes: Record<string, string>;
  style: Record<string, string>;
  scripts: string[];
  fallback: string;
}

/** Holds before and after the script loads, so that nothing on the page moves. */
const RESERVED_SPACE = { display: 'block', height: 'min(160vw, 620px, max(100svh - 16px, 320px))' };

type Read = (field: string) => string;

/** `true` becomes an empty value, and anything blank is left out. */
function chosen(entries: Record<string, string | boolean | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([name, value]) =>
      value ? [[name, value === true ? '' : value]] : [],
    ),
  );
}

function attributesOf(read: Read): Design['attributes'] {
  return chosen({
    variant: read('variant'),
    theme: read('theme') !== 'felt' && read('theme'),
    lang: read('language'),
    seed: read('deal') === 'seed' && read('seed'),
    daily: read('deal') === 'daily',
    winnable: read('deal') === 'winnable',
    games: read('allGames') && 'all',
    'four-color': !!read('fourColor'),
    'no-toolbar': !read('toolbar'),
    'no-storage': !read('storage'),
  });
}

function fontOf(read: Read): string {
  if (read('font') !== 'own') return read('font');
  return read('fontName') && `${cssString(read('fontName'))}, sans-serif`;
}

function styleOf(read: Read, { colors, backImage }: Artwork): Design['style'] {
  const properties = chosen({
    ...colors,
    'accent-text': colors.accent && readableOn(colors.accent),
    radius: read('radius'),
    font: fontOf(read),
    'card-back': backImage ? `url(${cssString(backImage)})` : colors['card-back'],
  });
  const custom = Object.entries(properties).map(([name, value]) => [`--solitaire-${name}`, value]);
  return { ...RESERVED_SPACE, ...Object.fromEntries(custom) };
}

/** Both downloads go into the one folder. */
function scriptsOf(read: Read): string[] {
  const folder = read('folder').replace(/[^/]$/, '$&/');
  const files = ['solitaire-game.min', read('language')].filter(Boolean);
  return files.map((file) => `${folder}${file}.js`);
}

export function designOf(fields: FormData, artwork: Artwork): Design {
  const read: Read = (field) => `${fields.get(field) ?? ''}`.trim();
  return {
    attributes: attributesOf(read),
    style: styleOf(read, artwork),
    scripts: scriptsOf(read),
    fallback: read('fallback'),
  };
}
