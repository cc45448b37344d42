// npx tsx scripts/capture-release.ts CHECKOUT
// Writes test/fixtures/released from a checkout of the release in which `npm run build` has run.
import { writeFileSync } from 'node:fs';
import { surveyDeals } from '../test/released/support/deals.js';
import { surveyElement } from '../test/released/support/element.js';
import { importEntry, surveyEntries } from '../test/released/support/entries.js';
import { openSite, RELEASED_GAMES } from '../test/released/support/site.js';
import { captureStorage } from './capture-release/storage.js';

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error('Name the folder of a built checkout.');

function write(name: string, data: unknown): void {
  writeFileSync(`test/fixtures/released/${name}.json`, `${JSON.stringify(data)}\n`);
  console.log(`Captured ${name}.`);
}

const site = await openSite(checkout);
try {
  write('entries', await surveyEntries(checkout));
  write('phrases', (await importEntry(checkout, './locales/de')).default);
  write('element', await surveyElement(site, checkout));
  write('deals', await surveyDeals(site));
  for (const [turn, variant] of RELEASED_GAMES.entries()) {
    write(`stored-${variant}`, await captureStorage(site, checkout, variant, turn));
  }
} finally {
  await site.close();
}
