import { expect } from 'chai';
import { fixtureJson } from '../support/fixtures.js';
import { surveyDeals } from './support/deals.js';
import { surveyElement } from './support/element.js';
import { importEntry, surveyEntries } from './support/entries.js';
import { openSite, type Site } from './support/site.js';

const [entries, element, phrases, deals] = await Promise.all(
  ['entries', 'element', 'phrases', 'deals'].map((name) => fixtureJson(`released/${name}.json`)),
);

const missing = (released: string[], now: string[]) =>
  released.filter((name) => !now.includes(name));

/** Each phrase of a table, by its path, with one line more for each of its placeholders. */
function outline(entry: unknown, path = ''): string[] {
  if (typeof entry === 'string') {
    return ['', ...(entry.match(/{\w+}/g) ?? [])].map((placeholder) => path + placeholder);
  }
  return Object.entries(entry as object).flatMap(([key, part]) => outline(part, `${path}.${key}`));
}

describe('a program written against the release', () => {
  let site: Site;
  let now: Record<string, string[]>;

  before(async () => {
    site = await openSite();
    now = { ...(await surveyEntries()), ...(await surveyElement(site)) };
  });

  after(() => site.close());

  for (const [kind, names] of Object.entries<string[]>({ ...entries, ...element })) {
    it(`finds all its ${kind}`, () => {
      expect(missing(names, now[kind])).to.eql([]);
    });
  }

  it('finds each phrase, with its shape and its placeholders', async () => {
    const { default: german } = await importEntry('./locales/de');
    // These are no longer said, and the next test shows that a table may still have them.
    const unused = ['.confirmLeave', '.confirmRestart', '.more', '.pick', '.pickOn'];
    expect(
      missing(outline(phrases), outline(german)).filter((name) => !unused.includes(name)),
    ).to.eql([]);
  });

  it('can define a whole language, which shows with every placeholder filled in', async () => {
    await site.visit({ path: '/text', attributes: 'lang="lb" no-storage', day: '2026-12-20' });
    const text = await site.tab.evaluate(async (table) => {
      const game = document.querySelector('solitaire-game')!;
      game.constructor.defineText('lb', table);
      game.showDialog('rules');
      await game.updateComplete;
      return game.shadowRoot!.textContent;
    }, phrases);
    expect(text).to.include(phrases.hint).and.include(phrases.ruleSameSuit);
    expect(text).not.to.match(/{\w+}/);
  });

  it('gets the same deal for a seed or a day', async () => {
    expect(await surveyDeals(site)).to.eql(deals);
  });

  it('meets no uncaught error', () => {
    expect(site.uncaught).to.eql([]);
  });
});
