// `game`, `heard` and `setDay` belong to the page: see site.ts.
import { partNamed, untilPart } from '../../support/tabs.js';
import { readJson } from './entries.js';
import type { Site } from './site.js';

export const OWN_RULES = {
  name: 'Own game',
  decks: 1,
  baseRank: 'A',
  foundations: 'empty',
  columns: [1, 1, 1, 1, 1, 1, 1, 1],
  faceUp: 'all',
  build: 'any-suit',
  runsMove: true,
  emptyColumn: 'any',
  turn: 1,
  redeals: 0,
};

/** A layout with all but some spades at home. */
function endgame(variant: string, stock: string[], tableau: { down: string[]; up: string[] }[]) {
  const inPlay = [...stock, ...tableau.flatMap(({ down, up }) => [...down, ...up])];
  const foundations = [...'CDHS'].map((suit) =>
    [...'A23456789TJQK'].map((rank) => rank + suit).filter((card) => !inPlay.includes(card)),
  );
  return { variant, stock, waste: [], foundations, tableau };
}

const EMPTY = { down: [], up: [] };
const NEARLY_WON = endgame('klondike', [], [{ down: [], up: ['KS'] }, ...Array(6).fill(EMPTY)]);
const NEARLY_STUCK = endgame('one-column', ['JS'], [{ down: ['TS', 'QS'], up: ['KS'] }]);

/** Takes the element through all that it can show, and pauses at each sight. */
async function* tour({ tab }: Site) {
  const untilEvent = (name: string) =>
    tab.waitForFunction((wanted) => heard.some(({ type }) => type === wanted), {}, name);

  yield await tab.evaluate(() => {
    while (game.move({ from: 'stock', to: 'waste', count: 1 }));
    game.undo();
  });
  await tab.click(partNamed('tool menu'));
  await tab.locator('solitaire-game >>> button::-p-text(Reset)').click();
  yield await untilPart(tab, 'question-dialog');
  for (const name of ['rules', 'menu', 'waste']) {
    await tab.evaluate((dialog) => game.showDialog(dialog), name);
    yield await untilPart(tab, `${name}-dialog`);
    await tab.keyboard.press('Escape');
  }
  // Between them, these two deals show every rank and every pile.
  yield await tab.evaluate(() => Object.assign(game, { variant: 'forty-thieves', seed: 1 }).seed);
  yield await tab.evaluate(() => game.newGame(2));

  await tab.evaluate((layout) => game.load(layout), NEARLY_WON);
  await tab.evaluate(() => game.hint());
  yield await untilPart(tab, 'hinted');
  const king = await untilPart(tab, 'card spades rank-k');
  const { x, y } = await king!.clickablePoint();
  await tab.mouse.move(x, y);
  await tab.mouse.down();
  yield await untilPart(tab, 'selected');
  await tab.mouse.up();
  await tab.keyboard.press('Escape');
  await tab.mouse.down();
  await tab.mouse.move(x + 10, y + 300, { steps: 3 });
  yield await untilPart(tab, 'dragging');
  await tab.mouse.up();
  await tab.evaluate((layout) => game.load(layout), NEARLY_WON);
  await tab.evaluate(() => game.move({ from: 'tableau-0', to: 'foundation-3', count: 1 }));
  yield await untilPart(tab, 'win-dialog');

  await tab.evaluate(
    (rules, layout) => {
      game.constructor.defineVariant('one-column', { ...rules, columns: [3], faceUp: 'last' });
      game.load(layout);
      game.move({ from: 'stock', to: 'waste', count: 1 });
    },
    OWN_RULES,
    NEARLY_STUCK,
  );
  await untilEvent('stuck');
  yield await untilPart(tab, 'notice');
  await tab.evaluate(() => game.setAttribute('theme', 'no such theme'));
  yield await untilEvent('game-error');
}

/** Runs in the page. The parts and slots on show, and the custom properties that restyle them. */
async function sight(properties: string[]) {
  await game.updateComplete;
  const nodes = [...game.shadowRoot.querySelectorAll('[part]')];
  const oneOfEach = [...new Map(nodes.map((node) => [node.part.value, node])).values()];
  const STYLES = ['color', 'background', 'border', 'borderRadius', 'boxShadow', 'outline', 'font'];
  const look = () => {
    for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
    return oneOfEach
      .flatMap((node) =>
        ['', '::before', '::after'].map((pseudo) => getComputedStyle(node, pseudo)),
      )
      .flatMap((style) => STYLES.map((name) => style[name]))
      .join();
  };
  const sampleFor = (name) =>
    ({ radius: '17px', font: 'fantasy', pattern: 'none' })[name.split('-').at(-1)] ?? '#123456';

  const before = look();
  return {
    parts: nodes.flatMap((node) => [...node.part]),
    slots: [...game.shadowRoot.querySelectorAll('slot')].map(({ name }) => name),
    customProperties: properties.filter((name) => {
      game.style.setProperty(name, sampleFor(name));
      const changed = look() !== before;
      game.style.removeProperty(name);
      return changed;
    }),
  };
}

/** Runs in the page. Each attribute with its property and default, and each other member. */
async function members(manifest) {
  const { SolitaireGame, ...others } = await import('/solitaire-game.min.js');
  return {
    scriptExports: Object.keys({ SolitaireGame, ...others }),
    attributes: manifest.attributes.map(({ name, fieldName }) => {
      const fresh = new SolitaireGame();
      const unset = JSON.stringify(fresh[fieldName]);
      fresh.setAttribute(name, 'paper');
      return `${name} sets ${fieldName} from ${unset} to ${JSON.stringify(fresh[fieldName])}`;
    }),
    members: manifest.members
      .filter(({ attribute }) => !attribute)
      .map((member) => {
        const owner = member.static ? SolitaireGame : game;
        return `${member.static ? 'static ' : ''}${member.name}: ${typeof owner[member.name]}`;
      }),
  };
}

/** The element's public names, each seen at work in a browser. */
export async function surveyElement(site: Site) {
  const [manifest] = readJson('custom-elements.json').modules[0].declarations;
  const attributes = 'variant="klondike" seed="1" games="all" no-storage';
  await site.visit({ path: '/tour', attributes, day: '2026-12-20' });

  const seen = { parts: new Set(), slots: new Set(), customProperties: new Set() };
  const sights = tour(site);
  while (!(await sights.next()).done) {
    const unseen = manifest.cssProperties
      .map(({ name }) => name)
      .filter((name) => !seen.customProperties.has(name));
    for (const [kind, names] of Object.entries(await site.tab.evaluate(sight, unseen))) {
      for (const name of names) seen[kind].add(name);
    }
  }
  const eventFields = await site.tab.evaluate(() =>
    heard.flatMap(({ type, detail }) =>
      Object.entries(detail).map(([field, value]) => `${type} ${field}: ${typeof value}`),
    ),
  );
  const lists = { ...(await site.tab.evaluate(members, manifest)), eventFields, ...seen };
  return Object.fromEntries(
    Object.entries(lists).map(([kind, names]) => [kind, [...new Set(names)].sort()]),
  );
}
