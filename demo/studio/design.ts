import { cssString } from '../code/escape.js';
import { TABLE_HEIGHT } from '../code/height.js';
import type { Artwork } from './colors.js';
import { readableOn } from './contrast.js';
import type { Fields } from './fields.js';
import { readDealWord, readFolder, readFont, type Reading } from './typed.js';

/** One game as a page would write it. The preview and all that is taken away come from this. */
export interface Design {
  /** A boolean attribute's value is empty. */
  attributes: Record<string, string>;
  /** The `--solitaire-*` properties, named without that prefix. */
  properties: Record<string, string>;
  /** The same without the picture, for the forms that cannot carry one. */
  plainProperties: Record<string, string>;
  height: string;
  /** One script is uploaded, and not the folder that loads as it is needed. */
  isOneFile: boolean;
  /** Where the visitor uploads the files. It ends in a slash. */
  folder: string;
  fallback: string;
  onDarkPage: boolean;
  hasPicture: boolean;
  hasNamedFont: boolean;
  /** Why a field cannot work as it is typed, by the field's name. */
  problems: Record<string, string>;
}

/** `true` becomes an empty value, and anything blank is left out. */
function chosen(entries: Record<string, string | boolean | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([name, value]) =>
      value ? [[name, value === true ? '' : value]] : [],
    ),
  );
}

/** Which of the controls that depend on another have any effect. */
export function controlsThatApply(fields: Fields): Record<string, boolean> {
  return {
    seed: fields.deal === 'seed',
    difficulty: fields.deal === 'random' || fields.deal === 'winnable',
    fontName: fields.font === 'own',
    // Only the toolbar opens the menu.
    allGames: !!fields.toolbar,
  };
}

function attributesOf(fields: Fields, seed: Reading): Design['attributes'] {
  const applies = controlsThatApply(fields);
  return chosen({
    variant: fields.variant,
    theme: fields.theme !== 'felt' && fields.theme,
    // English too, or the game would take the language of the page around it.
    lang: fields.language,
    seed: seed.value,
    daily: fields.deal === 'daily',
    winnable: fields.deal === 'winnable',
    difficulty: applies.difficulty && fields.difficulty,
    games: applies.allGames && fields.allGames && 'all',
    hints: fields.fairHints && 'fair',
    'auto-play': !!fields.autoPlay,
    'deal-links': !!fields.dealLinks,
    'four-color': !!fields.fourColor,
    'no-toolbar': !fields.toolbar,
    'no-storage': !fields.storage,
  });
}

export function designOf(fields: Fields, { colors, backImage }: Artwork): Design {
  const applies = controlsThatApply(fields);
  const seed = applies.seed ? readDealWord(fields.seed) : {};
  const font = applies.fontName ? readFont(fields.fontName) : { value: fields.font };
  const folder = readFolder(fields.folder);
  const plainProperties = chosen({
    ...colors,
    'accent-text': colors.accent && readableOn(colors.accent),
    radius: fields.radius,
    font: font.value,
  });
  const picture = chosen({ 'card-back': backImage && `url(${cssString(backImage)})` });
  return {
    attributes: attributesOf(fields, seed),
    properties: { ...plainProperties, ...picture },
    plainProperties,
    height: TABLE_HEIGHT,
    isOneFile: !!fields.oneFile,
    folder: folder.value ?? '/',
    fallback: fields.fallback,
    onDarkPage: !!fields.darkPage,
    hasPicture: !!backImage,
    hasNamedFont: applies.fontName,
    problems: chosen({ seed: seed.problem, fontName: font.problem, folder: folder.problem }),
  };
}

/** The declarations of the element's `style` attribute. */
export function declarationsOf({ properties, height }: Design): string[] {
  const custom = Object.entries(properties).map(
    ([name, value]) => `--solitaire-${name}: ${value};`,
  );
  return ['display: block;', `height: ${height};`, ...custom];
}

/** The colours of the page that the design is previewed on. */
export function pageColorsOf({ onDarkPage }: Design): { background: string; text: string } {
  return onDarkPage
    ? { background: '#16181d', text: '#f0f0f0' }
    : { background: '#fff', text: '#000' };
}
