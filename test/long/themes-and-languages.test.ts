import { LOOKS } from '../view/support/contrast.js';
import { expectReadableInEveryState } from '../view/support/walk.js';
import '../../src/locales/de.js';
import '../../src/locales/es.js';
import '../../src/locales/fr.js';

// A theme sets only colours and a language only words, so one walk checks one of each.
const LANGUAGES = ['en', 'de', 'es', 'fr'];

describe('every state can be read', function () {
  this.timeout(600_000);

  LOOKS.forEach(([theme, page], index) => {
    const lang = LANGUAGES[index % LANGUAGES.length];
    it(`in ${theme} on a ${page} page, in ${lang}`, () =>
      expectReadableInEveryState({ theme, page, lang, width: 780 }));
  });
});
