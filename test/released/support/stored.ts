// `game` and `heard` belong to the page: see site.ts.
import type { Site, Visit } from './site.js';

const PREFERENCES = ['fourColor', 'leftHanded', 'sound', 'winnable'];

/** What a returning player finds on a page: the game, and what Redo and Undo then reach. */
export async function returnTo(site: Site, visit: Visit) {
  await site.visit(visit);
  return site.tab.evaluate(() => {
    const { elapsedMs, ...record } = game.save();
    const { layout } = game;
    const events = heard.map(({ type, detail }) => [type, detail.resumed]);
    while (game.redo());
    const redone = game.layout;
    while (game.undo());
    return { elapsedMs, events, record, layout, redone, undone: game.layout };
  });
}

/** Opens the menu with each label replaced by its phrase key, so that wording does not matter. */
function openMenu({ tab }: Site, keys: string[]) {
  return tab.evaluate(async (names) => {
    game.constructor.defineText('en', Object.fromEntries(names.map((name) => [name, name])));
    game.showDialog('menu');
    await game.updateComplete;
  }, keys);
}

/** The state of each preference's checkbox. */
export async function readPreferences(site: Site) {
  await openMenu(site, PREFERENCES);
  return site.tab.evaluate((names) => {
    const labels = [...game.shadowRoot.querySelectorAll('label')];
    const box = (name) => labels.find((label) => label.textContent.trim() === name).control;
    return Object.fromEntries(names.map((name) => [name, box(name).checked]));
  }, PREFERENCES);
}

/** The statistics as the menu shows them, by phrase key. */
export async function readFigures(site: Site) {
  const keys = ['played', 'wins', 'streak', 'bestStreak', 'bestTime', 'fewestMoves', 'dailyStreak'];
  await openMenu(site, keys);
  return site.tab.evaluate(() => {
    const terms = [...game.shadowRoot.querySelectorAll('[part~=dialog] dt')];
    const textOf = (node) => node.textContent.trim();
    return Object.fromEntries(terms.map((term) => [textOf(term), textOf(term.nextElementSibling)]));
  });
}
