import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

describe('a built language file', () => {
  for (const [tag, hint] of Object.entries({ de: 'Tipp', es: 'Pista', fr: 'Indice' })) {
    const entry = `solitaire-game/locales/${tag}`;

    it(`${entry} gives its table in Node`, async () => {
      assert.equal((await import(entry)).default.hint, hint);
    });

    it(`${entry} imports nothing`, () => {
      assert.doesNotMatch(
        readFileSync(new URL(import.meta.resolve(entry)), 'utf8'),
        /\bimport\b\s*[("'{*]/,
      );
    });
  }
});
