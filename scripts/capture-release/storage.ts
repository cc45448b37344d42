import type { Move } from '../../src/index.js';
import { importEntry } from '../../test/released/support/entries.js';
import type { Site, Visit } from '../../test/released/support/site.js';
import {
  openMenu,
  PREFERENCES,
  readFigures,
  readPreferences,
  returnTo,
} from '../../test/released/support/stored.js';
import { partNamed } from '../../test/support/tabs.js';
import { play } from './play.js';

const [YESTERDAY, TODAY] = ['2026-12-19', '2026-12-20'];

/** Plays one game as a visitor would, and gives what was stored and what that then opens as. */
export async function captureStorage(site: Site, checkout: string, variant: string, turn: number) {
  const { tab } = site;
  const { deal } = await importEntry(checkout, './engine');
  const { solve } = await importEntry(checkout, './solver');
  const seedOnShow = () => tab.evaluate('game.save().seed');
  const winningLine = async (): Promise<Move[]> =>
    (await solve(deal(variant, await seedOnShow()), { timeLimitMs: 120_000 })).moves;
  const page = (path: string, attributes: string, day = TODAY): Visit => ({
    path,
    attributes: `variant="${variant}" ${attributes}`.trim(),
    day,
  });

  await site.replaceStorage({});
  // The daily deals of other dates are known to be winnable.
  await site.visit(page('/seeds', 'daily no-storage', '2026-11-01'));
  const seed = await seedOnShow();
  const visits = {
    won: page('/posts/won.html', `seed="${seed}"`),
    'won as the daily deal': page('/daily/', 'daily'),
    'in progress': page('/?p=7&utm_source=mail#/games', 'id="lunch"'),
    'in progress under a storage key': page('/keyed', 'daily storage-key="blog"'),
  };

  await site.visit(visits.won);
  const line = await winningLine();
  await play(tab, line.slice(0, 3));
  await tab.evaluate('game.restart()');
  await play(tab, line);
  for (const day of [YESTERDAY, TODAY]) {
    await site.visit({ ...visits['won as the daily deal'], day });
    await play(tab, await winningLine());
  }

  await site.visit(visits['in progress under a storage key']);
  await play(tab, (await winningLine()).slice(0, 5));
  await site.visit(visits['in progress']);
  await tab.evaluate(`game.newGame('${seed}')`);
  await play(tab, line.slice(0, 20));
  for (const tool of ['undo', 'undo', 'undo', 'undo', 'redo', 'hint']) {
    await tab.click(partNamed(`tool ${tool}`));
  }
  await tab.waitForFunction('game.save().hintCount');

  // Each game gets other choices, and one box is ticked and then cleared.
  await openMenu(site, PREFERENCES);
  for (const index of [turn, turn + 1 + (turn % 2), turn + 3, turn + 3]) {
    await tab.click(
      `solitaire-game >>> label::-p-text(${PREFERENCES[index % PREFERENCES.length]})`,
    );
  }

  const storage = await site.readStorage();
  const games = [];
  for (const [name, visit] of Object.entries(visits)) {
    await site.replaceStorage(storage);
    games.push({ name, visit, found: await returnTo(site, visit) });
  }
  await site.replaceStorage(storage);
  await site.visit(visits['in progress']);
  const figures = await readFigures(site);
  return { storage, games, figures, preferences: await readPreferences(site) };
}
