import { declarationsOf, type Design } from './design.js';

/** `no-storage` stays on, so that the visitor's own saves and choices cannot colour the preview. */
const OWN_ATTRIBUTES = ['id', 'style', 'loading', 'no-storage'];

/** Dresses a live game in a design, leaving the game in progress alone where it can. */
export function dress(game: HTMLElement, design: Design): void {
  const { attributes } = design;
  for (const name of game.getAttributeNames()) {
    if (!(name in attributes) && !OWN_ATTRIBUTES.includes(name)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  game.style.cssText = declarationsOf(design).join(' ');
}
