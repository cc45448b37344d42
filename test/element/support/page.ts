import { expect, waitUntil } from '@open-wc/testing';
import * as builtFile from '../../../dist/solitaire-game.min.js';
import type * as entry from '../../../src/index.js';
import { layoutOf, type Sketch } from '../../support/arrange.js';

/** The exports of the script-tag file, which is what these tests run. */
export const built = builtFile as typeof entry;
export type Game = entry.SolitaireGame;

const PATIENCE_MS = 45_000;
const added: Element[] = [];
const uncaught: string[] = [];

/** Waits on a condition for as long as a very busy machine may need. */
export function until(condition: () => unknown, what = `${condition}`) {
  return waitUntil(condition, `Never happened: ${what}`, { interval: 10, timeout: PATIENCE_MS });
}

export async function frames(count = 2) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Fails the current test if anything in the window throws or rejects. */
export function forbidErrors(view: Window) {
  view.addEventListener('error', (event) => uncaught.push(event.message));
  view.addEventListener('unhandledrejection', (event) => uncaught.push(`${event.reason}`));
}

/** Adds markup to the page until the end of the test. */
export function add(markup = '') {
  const holder = document.createElement('div');
  added.push(holder);
  document.body.append(holder);
  holder.innerHTML = markup;
  return holder;
}

/** Waits until the element shows its state, and skips its animations to their ends. */
export async function settle(game: Game) {
  while (!(await game.updateComplete));
  // Any input starts the interaction, which finishes the first board. Its own timer is slower.
  game.dispatchEvent(new Event('focusin'));
  while (!(await game.updateComplete));
  for (const animation of game.shadowRoot!.getAnimations()) animation.finish();
}

/** Waits until an element has dealt, and has let its first events go. */
export async function ready(game: Game) {
  await settle(game);
  await new Promise((resolve) => setTimeout(resolve));
  await settle(game);
  return game;
}

export const tag = (attributes = '', content = '') =>
  `<solitaire-game ${attributes}>${content}</solitaire-game>`;

/** Adds markup, and gives the first game in it. */
export function mountIn(markup: string) {
  return ready(add(markup).querySelector('solitaire-game')!);
}

export function mount(attributes = '', content = '') {
  return mountIn(tag(attributes, content));
}

export async function arrange(game: Game, sketch: Sketch, variant = 'thumb-and-pouch') {
  game.load(layoutOf(variant, sketch));
  await settle(game);
  return game;
}

/** A game of Thumb and Pouch in the given position. */
export async function mountAt(sketch: Sketch, attributes = '', content = '') {
  return arrange(await mount(`variant="thumb-and-pouch" ${attributes}`, content), sketch);
}

forbidErrors(window);

afterEach(function () {
  for (const holder of added.splice(0)) holder.remove();
  localStorage.clear();
  scrollTo(0, 0);
  try {
    expect(uncaught.splice(0), 'uncaught errors').to.eql([]);
  } catch (error) {
    // Throwing from a hook would end the whole file.
    (this.test as Mocha.Hook).error(error);
  }
});
