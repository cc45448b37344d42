import { expect } from '@open-wc/testing';
import { openHtml, partOf, until } from './pages.js';

const guide = await (await fetch('/docs/theming.md')).text();
const [documentedLine] = /^solitaire-game \{ display: .*\}$/m.exec(guide)!;

/** How far the text under a game moves when the script arrives late. */
async function shiftWith(css: string, width: number) {
  const { page } = await openHtml(
    `<!doctype html><meta charset="utf-8" /><style>${css}</style><main></main>`,
    width,
  );
  page.querySelector('main')!.innerHTML = `<h1>Above</h1>
    <solitaire-game no-storage><noscript>No scripts.</noscript></solitaire-game>
    <p>Below</p>`;
  const top = () => page.querySelector('p')!.getBoundingClientRect().top;
  const before = top();

  const script = { type: 'module', src: '/dist/solitaire-game.min.js' };
  page.head.append(Object.assign(page.createElement('script'), script));
  await until(() => partOf(page.querySelector('solitaire-game')!, 'card'), 'No game was dealt');
  return top() - before;
}

describe('the line of CSS in the theming guide', () => {
  for (const width of [320, 768, 1600]) {
    it(`keeps the page still at ${width} px`, async () => {
      expect(await shiftWith(documentedLine, width)).to.equal(0);
    });
  }

  it('is needed', async () => {
    expect(await shiftWith('', 768)).to.be.above(300);
  });
});
