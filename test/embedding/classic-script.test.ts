import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { CLASSIC_FILES } from '../../scripts/vite/files.js';
import german from '../../src/locales/de.js';
import { labelOf, recordIn, turnStock, useVisitor } from './visitor.js';

const [GAME, GERMAN] = ['solitaire-game.classic.js', 'locales/de.classic.js'];
const TAG = '<solitaire-game lang="de" variant="klondike" seed="1"></solitaire-game>';

describe('the classic script', () => {
  const visitor = useVisitor();
  const script = (file: string) => `<script src="${visitor.files.origin}/${file}"></script>`;

  async function open(page: string) {
    visitor.blog.pages['/'] = page;
    await visitor.tab.goto(visitor.blog.origin);
  }

  it('plays and saves in a page opened from disk', async () => {
    const page = 'dist/from-disk.html';
    writeFileSync(page, `<script src="${GAME}"></script><script src="${GERMAN}"></script>${TAG}`);
    try {
      await visitor.tab.goto(pathToFileURL(page).href);
      expect(await labelOf(visitor.tab, 'hint')).to.equal(german.hint);
      await turnStock(visitor.tab);
      await visitor.tab.reload();
      expect((await recordIn(visitor.tab)).moves).to.have.length(1);
    } finally {
      rmSync(page);
    }
  });

  it('plays and hints from an origin that sends no CORS header, and asks for no more', async () => {
    await open(script(GAME) + TAG);
    await turnStock(visitor.tab);
    const { move } = await visitor.tab.$eval('solitaire-game', (game) => game.hint());
    expect(move).to.include.keys('from', 'to');
    expect(visitor.requests).to.eql([`${visitor.blog.origin}/`, `${visitor.files.origin}/${GAME}`]);
  });

  it('keeps its accents on a page with no charset, with the language first or last', async () => {
    for (const files of [
      [GAME, GERMAN],
      [GERMAN, GAME],
    ]) {
      await open(TAG + files.map(script).join(''));
      expect(await visitor.tab.evaluate('document.characterSet')).not.to.equal('UTF-8');
      expect(await labelOf(visitor.tab, 'menu')).to.equal('Menü');
    }
  });

  for (const file of CLASSIC_FILES) {
    // The build cannot escape a character in an `html` or `css` template: use an entity there.
    it(`${file} is ASCII, which every page reads alike`, () => {
      expect(readFileSync(`dist/${file}`, 'utf8').match(/.{0,30}\P{ASCII}/gu)).to.equal(null);
    });
  }

  it('adds no global but Lit’s, and can be loaded twice', async () => {
    await open(`<script>const before = Object.keys(window)</script>
      ${[GAME, GERMAN, GAME].map(script).join('')}${TAG}
      <script>const added = Object.keys(window).filter((name) => !before.includes(name))</script>`);
    await turnStock(visitor.tab);
    const added = await visitor.tab.evaluate('added');
    expect(added.filter((name) => !/^(lit|reactiveElement)/.test(name))).to.eql([]);
  });
});
