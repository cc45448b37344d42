import type { SolitaireGame } from '../../src/index.js';
import type { ChosenPreferences } from '../../src/storage/preferences.js';
import { byId } from '../dom.js';
import { pageColorsOf, type Design } from './design.js';
import { dress } from './dress.js';
import type { Fields } from './fields.js';

const DEAL_ATTRIBUTES = ['variant', 'seed', 'daily', 'winnable', 'difficulty'];

const preview = (): SolitaireGame => byId('preview');

/**
 * What has been chosen in the preview's own menu, which outranks the attributes. The names are
 * private to the element, so only a page that is built together with it can rely on them.
 */
function playerChoices(): ChosenPreferences {
  return preview().exportData().preferences as ChosenPreferences;
}

/** Colours the stand-in for the visitor's own page. */
export function showHostPage(design: Design): void {
  const { background, text } = pageColorsOf(design);
  Object.assign(byId('host-page').style, { background, color: text });
}

/** Only a new element forgets a player's choices, and deals as it would for a reader. */
export function renewPreview(design: Design): void {
  const fresh = Object.assign(document.createElement('solitaire-game'), { id: 'preview' });
  fresh.toggleAttribute('no-storage', true);
  dress(fresh, design);
  preview().replaceWith(fresh);
  // A newcomer's tip about the rules would cover the cards of a small preview.
  const data = fresh.exportData();
  fresh.importData({ ...data, preferences: { ...playerChoices(), knowsRules: true } });
}

/** Makes the preview what a reader would get, and keeps its moves while the deal is the same. */
export function showPreview(design: Design): void {
  const game = preview();
  const sameDeal = DEAL_ATTRIBUTES.every(
    (name) => game.getAttribute(name) === (design.attributes[name] ?? null),
  );
  if (!sameDeal) return renewPreview(design);
  if (!playerChoices().chosenAt) return dress(game, design);

  const record = game.state.moveCount ? game.save() : undefined;
  renewPreview(design);
  if (record) preview().load(record);
}

/** The form's fields, with the choices made in the preview's menu that the form also offers. */
export function withPlayerChoices(fields: Fields): Fields {
  const choices = playerChoices();
  const followed: Fields = { ...fields, variant: preview().state.variant };
  for (const name of ['fourColor', 'autoPlay', 'fairHints'] as const) {
    if (name in choices) followed[name] = choices[name] ? 'on' : '';
  }
  if (choices.difficulty) followed.difficulty = choices.difficulty.replace('any', '');
  if ('winnable' in choices && ['random', 'winnable'].includes(fields.deal)) {
    followed.deal = choices.winnable ? 'winnable' : 'random';
  }
  return followed;
}

/** Whether the preview shows something that no snippet can ask for, such as another deal. */
export function previewDiffers({ attributes }: Design): boolean {
  const { seed, day } = preview().state;
  const {
    leftHanded,
    stockAtTop,
    largePrint,
    picking,
    sound,
    hideClock,
    showScore,
    speed = 'normal',
  } = playerChoices();
  return (
    !!(leftHanded || stockAtTop || largePrint || picking || sound || hideClock) ||
    speed !== 'normal' ||
    showScore !== undefined ||
    ('seed' in attributes ? seed !== attributes.seed : 'daily' in attributes !== !!day)
  );
}
