import { expect } from '@open-wc/testing';
import { isInside, layoutFaults } from '../element/support/fit.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import { mount, tag } from '../element/support/page.js';
import { parts } from '../element/support/parts.js';
import { everyState } from '../element/support/states.js';
import { browser } from '../support/browser.js';
import { PASSING_STATES } from './support/passing-states.js';
import { expectReadableInEveryState } from './support/walk.js';

/** Zoom gives a page fewer CSS pixels: these are a 1280 by 720 window and a large phone at 200%. */
const ZOOMED_SIZES = [
  [640, 360],
  [320, 480],
];

function expectFitWhenZoomed({ node, game, view }: Frame, state: string) {
  for (const [width, height] of ZOOMED_SIZES) {
    Object.assign(node.style, { width: `${width}px`, height: `${height}px` });
    node.getBoundingClientRect();
    const where = `${state} at ${width}`;
    expect(view.innerWidth, where).to.equal(width);
    const panels = ['dialog', 'notice', 'message'].flatMap((name) => parts(game, name));
    const boxes = [
      view.document.documentElement,
      ...panels.flatMap((panel) => [panel, ...panel.children]),
    ];
    expect(panels.filter((panel) => !isInside(panel, game)).length, where).to.equal(0);
    expect(boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length, where).to.equal(0);
    if (!['an unknown game', 'a diagram'].includes(state))
      expect(layoutFaults(game), where).to.eql([]);
  }
}

async function partsInManifest(): Promise<string[]> {
  const { modules } = await (await fetch('/custom-elements.json')).json();
  const declarations = modules.flatMap((module: { declarations: [] }) => module.declarations);
  const { cssParts } = declarations.find(({ tagName = '' }) => tagName === 'solitaire-game');
  return cssParts.map(({ name = '' }) => name);
}

describe('in every state', function () {
  this.timeout(300_000);

  // Roles and colours are the same in every engine, and this is the slowest test of all.
  (browser === 'chromium' ? it : it.skip)(
    'the game passes axe, adds no landmark, meets AA contrast and has room for its words',
    () => expectReadableInEveryState({ width: 320 }),
  );

  it('it fits a zoomed page, and its parts are just those that the manifest lists', async () => {
    const listed = await partsInManifest();
    const seen = new Set([...PASSING_STATES, 'column-handle']);
    const frame = await Frame.open(`<body style="margin:0">${SCRIPT}${tag('games="all"')}`);
    frame.game.cardImages = 'data:,{rank}{suit}';
    for await (const state of everyState(frame.game)) {
      expectFitWhenZoomed(frame, state);
      for (const node of frame.game.shadowRoot!.querySelectorAll('[part]')) {
        expect(listed, state).to.include(node.part[0]);
        for (const name of node.part) seen.add(name);
      }
    }
    expect(listed.filter((name) => !seen.has(name))).to.eql([]);
  });
});

describe('a two-deck game', () => {
  it('passes axe', async () => {
    await expect(await mount('variant="forty-thieves" seed="axe"')).to.be.accessible();
  });
});
