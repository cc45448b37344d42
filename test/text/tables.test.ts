import { expect } from 'chai';
import { allGames } from '../../src/games/catalog.js';
import de from '../../src/locales/de.js';
import es from '../../src/locales/es.js';
import fr from '../../src/locales/fr.js';
import { english } from '../../src/view/text/english.js';

/** An entry with each phrase reduced to its placeholders. */
function outline(entry: unknown): unknown {
  if (typeof entry === 'string') return entry ? (entry.match(/{\w+}/g) ?? []).sort() : 'missing';
  const parts = Object.entries(entry as object);
  return Object.fromEntries(parts.map(([key, part]) => [key, outline(part)]));
}

const letterKeys = (keys: string[][]) =>
  keys.map(([key]) => key).filter((key) => !/\p{Ll}/u.test(key));

for (const [tag, table] of Object.entries({ de, es, fr })) {
  describe(`the ${tag} table`, () => {
    it('has every English entry, with the same placeholders', () => {
      expect(outline({ ...table, gameNames: {} })).to.deep.equal(outline(english));
    });

    it('lists the same keys on the keyboard', () => {
      expect(letterKeys(table.keys)).to.deep.equal(letterKeys(english.keys));
    });

    it('gives each rank a sign of its own', () => {
      expect(new Set(table.rankSigns).size).to.equal(13);
    });

    it('keeps the label of "new" inside its spoken name, for voice control', () => {
      expect(table.newGame.toLowerCase()).to.include(table.new.toLowerCase());
    });

    it('names buttons in the help as they are labelled', () => {
      expect(table.helpHints).to.include(table.showMe);
    });

    it('names only games that exist, and all whose names describe them', () => {
      const games = allGames();
      const described = games.filter(({ name }) => name.includes(','));
      expect(games.map(({ id }) => id)).to.include.members(Object.keys(table.gameNames));
      expect(table.gameNames).to.include.keys(described.map(({ id }) => id));
    });

    it('leaves no sentence in English', () => {
      const sentences = (entry: unknown): string[] =>
        typeof entry === 'string'
          ? [entry].filter((phrase) => /[a-z]{2} [a-z]{2}/.test(phrase))
          : Object.values(entry as object).flatMap(sentences);
      const inEnglish = new Set(sentences(english));
      expect(sentences(table).filter((phrase) => inEnglish.has(phrase))).to.deep.equal([]);
    });
  });
}
