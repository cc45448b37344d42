import { allGames, DEFAULT_VARIANT, findGame } from '../games/catalog.js';
import { THEMES } from '../view/board/theme-names.js';

export type Options = Record<string, string | boolean | undefined>;

export interface EditProps {
  attributes: Options;
  setAttributes(changes: Options): void;
}

/** Each option's label, by its value. The first is what the game does when it is not told. */
type Choices = Record<string, string>;

const { createElement } = wp.element;
const { PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;
/** Asks for the current look of WordPress's controls, which warn about the old one. */
const CURRENT_LOOK = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

const COLORS = {
  table: 'Table',
  text: 'Text',
  accent: 'Buttons and highlights',
  'accent-text': 'Text on buttons',
  'card-back': 'Card backs',
  'card-face': 'Card faces',
  trim: 'Trim',
  panel: 'Panels',
  'panel-text': 'Text in panels',
};

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

function select(props: EditProps, name: string, label: string, choices: Choices): unknown {
  const value = `${props.attributes[name] || Object.keys(choices)[0]}`;
  // A value that was typed for an earlier version of the block stays on offer.
  const options = Object.entries({ ...choices, [value]: choices[value] ?? value });
  return createElement(SelectControl, {
    ...CURRENT_LOOK,
    label,
    value,
    options: options.map(([option, text]) => ({ value: option, label: text })),
    onChange: (chosen: string) => props.setAttributes({ [name]: chosen || undefined }),
  });
}

function toggle({ attributes, setAttributes }: EditProps, name: string, label: string): unknown {
  const onChange = (isOn: boolean): void => setAttributes({ [name]: isOn || undefined });
  return createElement(ToggleControl, {
    __nextHasNoMarginBottom: true,
    label,
    checked: !!attributes[name],
    onChange,
  });
}

function field(
  props: EditProps,
  name: string,
  label: string,
  help: string,
  control = TextControl,
): unknown {
  const value = props.attributes[name] ?? '';
  const onChange = (text: string): void => props.setAttributes({ [name]: text || undefined });
  return createElement(control, { ...CURRENT_LOOK, label, help, value, onChange });
}

function gamePanel(props: EditProps): unknown {
  const rulesets = [findGame(DEFAULT_VARIANT)!, ...allGames()];
  const games = Object.fromEntries(rulesets.map(({ id, name }) => [id, name]));
  const themes = Object.fromEntries(THEMES.map((theme) => [theme, capitalized(theme)]));
  const languages = ['en', ...LANGUAGE_TAGS].map((tag) => [
    tag,
    capitalized(new Intl.DisplayNames(tag, { type: 'language' }).of(tag)!),
  ]);
  return createElement(
    PanelBody,
    { title: 'Game' },
    select(props, 'variant', 'Game', games),
    select(props, 'theme', 'Theme', { ...themes, blend: 'Blend with my site' }),
    select(props, 'lang', 'Language', { '': 'The site’s own', ...Object.fromEntries(languages) }),
    toggle(props, 'daily', 'A daily deal, the same for everyone'),
    toggle(props, 'winnable', 'Only deals that can be won'),
    select(props, 'games', 'Other games in the menu', { '': 'None', all: 'All' }),
  );
}

function colorPanel({ attributes, setAttributes }: EditProps): unknown {
  const colorSettings = Object.entries(COLORS).map(([name, label]) => ({
    label,
    value: attributes[name],
    onChange: (color?: string) => setAttributes({ [name]: color }),
  }));
  return createElement(wp.blockEditor.PanelColorSettings, { title: 'Colours', colorSettings });
}

function optionsPanel(props: EditProps): unknown {
  const tiers = { '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' };
  const scores = { '': 'As the game usually does', true: 'Show it', false: 'Hide it' };
  const hints = { '': 'May look at hidden cards', fair: 'Use only cards that were seen' };
  return createElement(
    PanelBody,
    { title: 'More options', initialOpen: false },
    select(props, 'difficulty', 'Difficulty', tiers),
    select(props, 'show-score', 'Score', scores),
    select(props, 'hints', 'Hints', hints),
    select(props, 'loading', 'Load the game', { '': 'When it is near view', eager: 'At once' }),
    toggle(props, 'deal-links', 'Players share links to this post'),
    toggle(props, 'four-color', 'A colour for each suit'),
    toggle(props, 'auto-play', 'Safe cards go home by themselves'),
    toggle(props, 'paused', 'Paused'),
    toggle(props, 'no-toolbar', 'Hide the toolbar'),
    toggle(props, 'no-storage', 'Save nothing in the browser'),
    field(props, 'seed', 'Seed', 'Any text. The same seed always deals the same cards.'),
    field(props, 'day', 'Day', 'The daily deal of one date, such as 2027-03-10.'),
    field(props, 'time-zone', 'Time zone', 'Where the day turns, such as Europe/London.'),
    field(props, 'disable', 'Turn off', 'Any of hint, show-me, undo, new and restart.'),
    field(props, 'card-images', 'Card pictures', 'An address with {rank} and {suit} in it.'),
    field(props, 'storage-key', 'Storage key', 'Blocks with the same key show the same game.'),
  );
}

function positionPanel(props: EditProps): unknown {
  const modes = { '': 'A game', diagram: 'A diagram', replay: 'A replay', puzzle: 'A puzzle' };
  return createElement(
    PanelBody,
    { title: 'Position and moves', initialOpen: false },
    select(props, 'mode', 'Show', modes),
    field(props, 'position', 'Position', 'The game’s menu can copy one as text.', TextareaControl),
    field(props, 'moves', 'Moves', 'Such as 4h 7a {and a comment}.', TextareaControl),
    field(props, 'move-limit', 'Move limit', 'The most moves that a puzzle allows.'),
    field(props, 'mark', 'Marked move', 'A move that a diagram draws as an arrow.'),
  );
}

/** The panels of the block's sidebar. */
export function controls(props: EditProps): unknown[] {
  return [gamePanel(props), colorPanel(props), positionPanel(props), optionsPanel(props)];
}
