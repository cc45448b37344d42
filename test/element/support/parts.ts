import { mouse } from '../../support/input.js';
import { settle, type Game } from './page.js';

/** The nodes that `::part(names)` would style. */
export function parts(game: Game, names: string) {
  const selector = names.replace(/(\S+)\s*/g, '[part~="$1"]');
  return [...game.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
}

export function part(game: Game, names: string) {
  const [node] = parts(game, names);
  if (!node) throw new Error(`There is no part "${names}".`);
  return node;
}

// Assertions take these in place of nodes, which the runner cannot report.
export const has = (game: Game, names: string) => parts(game, names).length > 0;
export const textOf = (node?: Node | null) => node?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
export const nameOf = (node?: Element | null) => node?.getAttribute('aria-label') ?? textOf(node);

export const message = (game: Game) => textOf(parts(game, 'message')[0]);
export const spoken = (game: Game) => textOf(game.shadowRoot!.querySelector('[role=status]'));
export const focused = (game: Game) => nameOf(game.shadowRoot!.activeElement);
export const dialogTitle = (game: Game) => nameOf(parts(game, 'dialog')[0]);
export const buttonNames = (game: Game, within = 'board') =>
  [...part(game, within).querySelectorAll('button')].map(nameOf);

export function button(game: Game, name: string, within = 'board') {
  const node = [...part(game, within).querySelectorAll('button')].find((b) => nameOf(b) === name);
  if (!node) throw new Error(`There is no "${name}" among ${buttonNames(game, within)}.`);
  return node;
}

/** Opens the list of further tools, if the node is in it. */
export async function reveal(game: Game, node: Element) {
  if (node.closest('[part=tool-list][hidden]')) await click(game, part(game, 'more'));
  return node;
}

/** Clicks a control with the real mouse. */
export async function click(game: Game, node: Element) {
  await settle(game);
  if (node.closest('dialog')) node.scrollIntoView({ block: 'nearest' });
  await reveal(game, node);
  await mouse.click(node);
  await settle(game);
  // The list stays open after Redo, and after a tool that cannot be used.
  if (node.closest('[part=tool-list]:not([hidden])')) await click(game, part(game, 'more'));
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
