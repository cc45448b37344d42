import { expect } from '@open-wc/testing';
import { mountIn, tag, type Game } from '../../element/support/page.js';
import { everyState } from '../../element/support/states.js';
import { accessibilityTree, can, type AccessibleNode } from '../../support/input.js';
import { faint, onPage } from './contrast.js';
import { textFaults, WIDE_FONT } from './panel-text.js';

/** The narrowest screen on which dialogs have two halves, a phone on its side, and the narrowest. */
const TIGHT_SIZES = [
  [540, 800],
  [568, 320],
  [320, 568],
];

const rolesIn = (node: AccessibleNode): string[] => [node.role, ...node.children.flatMap(rolesIn)];

async function expectNoLandmarks(game: Game, state: string) {
  expect(game.shadowRoot!.querySelectorAll('dialog[tabindex]').length, state).to.equal(0);
  if (!can.accessibilityTree) return;
  const roles = rolesIn(await accessibilityTree());
  expect(roles, state).not.to.include.oneOf(['banner', 'contentinfo', 'main', 'navigation']);
}

function expectTextFits(game: Game, state: string) {
  const { cssText } = game.style;
  for (const [width, height] of TIGHT_SIZES) {
    game.style.cssText = `width:${width}px;height:${height}px;${WIDE_FONT}`;
    expect(textFaults(game), `${state} at ${width}`).to.eql([]);
  }
  game.style.cssText = cssText;
}

/** Checks in every state that the game can be read: by axe, for contrast, and word by word. */
export async function expectReadableInEveryState({
  theme = 'felt',
  page = 'light',
  lang = 'en',
  width = 320,
}) {
  const look = `theme="${theme}" lang="${lang}" style="width:${width}px"`;
  const game = await mountIn(onPage(page, tag(`games="all" show-score ${look}`)));
  for await (const state of everyState(game)) {
    await expect(game, state).to.be.accessible();
    await expectNoLandmarks(game, state);
    expect(faint(game), state).to.eql([]);
    expectTextFits(game, state);
  }
}
