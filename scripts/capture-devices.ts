// npx tsx scripts/capture-devices.ts CHECKOUT
// Writes test/fixtures/released/devices.json from a built checkout of a release that has backups.
// `game` belongs to the page: see test/released/support/site.ts.
import { writeFileSync } from 'node:fs';
import { importEntry } from '../test/released/support/entries.js';
import { openSite, type Visit } from '../test/released/support/site.js';
import { layoutOf } from '../test/support/arrange.js';
import { fixtureJson } from '../test/support/fixtures.js';
import { ALL_GAMES } from '../test/support/random-play.js';

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Name the folder of a built checkout.');

const TODAY = '2026-12-28';
const VARIANT = 'thumb-and-pouch';
const { deal, legalMoves, fromLayout } = await importEntry(checkout, './engine');
const { solve } = await importEntry(checkout, './solver');
const site = await openSite(checkout);
const { tab } = site;
/** The pages on which a game was left, with the record that was left there. */
const left: { visit: Visit; record: unknown }[] = [];

async function open(path: string, attributes: string, day = TODAY): Promise<Visit> {
  const visit = { path, attributes, day };
  await site.visit(visit);
  return visit;
}

const own = (attributes = '') => `variant="${VARIANT}" ${attributes}`;
const move = (moves: unknown[]) => tab.evaluate((all) => all.map((one) => game.move(one)), moves);

async function playSome(count: number, choice = 0) {
  while (count--) {
    const moves = legalMoves(fromLayout(await tab.evaluate('game.layout')));
    await move([moves.at(choice)]);
  }
}

async function leave(visit: Visit) {
  left.push({ visit, record: await tab.evaluate('game.save()') });
}

async function win() {
  const start = deal(VARIANT, await tab.evaluate('game.state.seed'));
  await move((await solve(start, { timeLimitMs: 60_000 })).moves);
}

/** Short games from a layout: `w` is won and `l` is given up. */
async function playEndings(outcomes: string) {
  await open('/endings', own());
  for (const outcome of outcomes) {
    await tab.evaluate(
      (layout) => game.load(layout),
      layoutOf(VARIANT, { columns: ['KS QS'], rest: 'home' }),
    );
    const [from, home] = ['tableau-0', 'foundation-3'];
    const ways = outcome === 'w' ? [home, home] : ['tableau-1'];
    await move(ways.map((to) => ({ from, to, count: 1 })));
    await tab.evaluate('game.newGame()');
  }
}

async function figures() {
  await open('/figures', own());
  return tab.evaluate(
    (ids) => Object.fromEntries(ids.map((id) => [id, game.statistics(id)])),
    [...ALL_GAMES],
  );
}

async function device() {
  const statistics = await figures();
  const backup = await tab.evaluate('game.exportData()');
  return { storage: await site.readStorage(), backup, statistics, left: left.splice(0) };
}

try {
  // The phone began on the first release, and has played more games than its window of ids holds.
  await site.replaceStorage((await fixtureJson(`released/stored-${VARIANT}.json`)).storage);
  await open('/old', own('seed="begun long ago"'), '2026-12-21');
  await playSome(4);
  await playEndings('wwlwwwlw'.repeat(9));
  for (const day of ['2026-12-25', '2026-12-26']) {
    await open('/daily/', own('daily'), day);
    await win();
  }
  await open('/archive', own('day="2026-12-02"'));
  await win();
  await open('/both', own('seed="on both devices"'));
  await playSome(3);
  const shared = await device();

  await site.replaceStorage(shared.storage);
  await open('/daily/', own('daily'), '2026-12-27');
  await win();
  for (const variant of ALL_GAMES) {
    const visit = await open(`/games/${variant}`, `variant="${variant}" auto-play`);
    await playSome(6, -1);
    await tab.evaluate('game.undo()');
    await leave(visit);
  }
  for (const day of ['2026-12-03', '2026-12-04', '2026-12-05']) {
    const visit = await open('/archive', own(`day="${day}"`));
    await playSome(Number(day.at(-1)));
    await leave(visit);
  }
  const linked = await open('/post?solitaire=freecell:0617&utm_source=mail', own('deal-links'));
  await playSome(2);
  await leave(linked);
  const arranged = await open('/layout', own('storage-key="Grüße: #1"'));
  await tab.evaluate((layout) => game.load(layout), layoutOf(VARIANT, { columns: ['KS QS'] }));
  await playSome(2);
  await leave(arranged);
  await open('/both', own('seed="on both devices"'));
  await playSome(5);
  await playEndings('www');
  const phone = await device();

  // The laptop restored the phone's earlier backup, and went its own way.
  await site.replaceStorage({});
  await open('/both', own('seed="on both devices"'));
  await tab.evaluate((data) => game.importData(data), shared.backup);
  await tab.evaluate('game.undo()');
  await playSome(2, -1);
  await open('/daily/', own('daily'));
  await win();
  await playEndings('lww');
  const laptop = await device();

  await site.replaceStorage(laptop.storage);
  await open('/figures', own());
  await tab.evaluate((data) => game.importData(data), phone.backup);
  const merged = await device();

  // A copy of the phone's browser profile, made when the earlier backup was.
  await site.replaceStorage(shared.storage);
  await playEndings('ww');
  const copy = await device();

  const devices = { today: TODAY, earlierBackup: shared.backup, phone, laptop, merged, copy };
  writeFileSync('test/fixtures/released/devices.json', `${JSON.stringify(devices)}\n`);
} finally {
  await site.close();
}
