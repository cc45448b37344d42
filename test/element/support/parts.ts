import { mouse } from '../../support/input.js';
import { settle, until, type Game } from './page.js';

/** The nodes that `::part(names)` would style. */
export function parts(game: Game, names: string) {
  const selector = names.replace(/(\S+)\s*/g, '[part~="$1"]');
  return [...game.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
}

export function part(game: Game, names: string) {
  const all = parts(game, names);
  // A buried card has no look to test.
  const node = all.find(({ classList }) => !classList.contains('buried')) ?? all[0];
  if (!node) throw new Error(`There is no part "${names}".`);
  return node;
}

// Assertions take these in place of nodes, which the runner cannot report.
export const has = (game: Game, names: string) => parts(game, names).length > 0;
export const textOf = (node?: Node | null) => node?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
export const nameOf = (node?: Element | null) => node?.getAttribute('aria-label') ?? textOf(node);

export const message = (game: Game) => textOf(parts(game, 'message')[0]);
export const spoken = (game: Game) => textOf(game.shadowRoot!.querySelector('[role=status]'));
/** A card's name goes on to say where it lies, which this leaves out. */
export function focused(game: Game) {
  const node = game.shadowRoot!.activeElement;
  return node?.part.contains('card') ? nameOf(node).split(',')[0] : nameOf(node);
}
export const dialogTitle = (game: Game) => nameOf(parts(game, 'dialog')[0]);
export const buttonNames = (game: Game, within = 'board') =>
  [...part(game, within).querySelectorAll('button')].map(nameOf);

export function button(game: Game, name: string, within = 'board') {
  const named = [...part(game, within).querySelectorAll('button')].filter(
    (b) => nameOf(b) === name,
  );
  const node = named.find(({ clientWidth }) => clientWidth) ?? named[0];
  if (!node) throw new Error(`There is no "${name}" among ${buttonNames(game, within)}.`);
  return node;
}

/** For a tool that the toolbar has no room for, opens the menu and gives its twin there. */
export async function reveal(game: Game, node: Element) {
  if (!node.matches('[part=toolbar] > *') || node.clientWidth) return node;
  if (!has(game, 'menu-dialog')) await click(game, part(game, 'menu'));
  await until(() => has(game, 'menu-dialog'));
  return button(game, nameOf(node), 'menu-dialog');
}

/** Clicks a control with the real mouse. */
export async function click(game: Game, control: Element) {
  await settle(game);
  const node = await reveal(game, control);
  if (node.closest('dialog')) node.scrollIntoView({ block: 'nearest' });
  await mouse.click(node);
  await settle(game);
}

export async function press(game: Game, name: string, within?: string) {
  await settle(game);
  await click(game, button(game, name, within));
}

/** The menu's checkbox or text field with this label. */
export function field(game: Game, label: string) {
  const labels = [...part(game, 'dialog').querySelectorAll('label')];
  return labels.find((node) => textOf(node) === label)!.querySelector('input')!;
}

/** Fills a field as a paste does. Without the event, the next render would empty it again. */
export function fill(input: HTMLInputElement, value: string) {
  input.value = value;
  input.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

export async function togglePreference(game: Game, label: string) {
  await press(game, 'Menu');
  await click(game, field(game, label));
  await press(game, 'Close');
}

export const togglePicking = (game: Game) =>
  togglePreference(game, 'Choose where a tapped card goes');

/** Opens the screen on which a game is chosen, or a deal entered. */
export async function openChooser(game: Game) {
  game.showDialog('menu');
  await settle(game);
  await until(() => has(game, 'menu-dialog'));
  await click(game, part(game, 'menu-dialog').querySelector('[data-shortcut^=choose]')!);
  await until(() => has(game, 'games-dialog'));
}

/** The figures in the open dialog, by name. */
export function figures(game: Game) {
  const terms = [...part(game, 'dialog').querySelectorAll('dt')];
  return Object.fromEntries(terms.map((term) => [textOf(term), textOf(term.nextElementSibling)]));
}

export async function statistics(game: Game) {
  await press(game, 'Menu');
  const shown = figures(game);
  await press(game, 'Close');
  return shown;
}
