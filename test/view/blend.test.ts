import { expect } from '@open-wc/testing';
import { formatHex, wcagContrast } from 'culori';
import { add, mountIn, settle, tag, until, type Game } from '../element/support/page.js';
import { button, part } from '../element/support/parts.js';

const styleOf = (game: Game, name: string) => getComputedStyle(part(game, name));
const fill = (game: Game, name: string) => formatHex(styleOf(game, name).backgroundColor)!;
const ink = (game: Game, name: string) => formatHex(styleOf(game, name).color)!;

/** A game with a question open, on a page with these colours. */
async function blendInto(text: string, background: string, link: string, own = '') {
  const game = await mountIn(`<style>.page a { color: var(--link) }</style>
    <div class="page" style="color:${text};background:${background};--link:${link};font-family:Georgia">
      <div>${tag(`theme="blend" variant="thumb-and-pouch" loading="eager" style="${own}"`)}</div>
    </div>`);
  game.move({ from: 'stock', to: 'waste', count: 1 });
  game.showDialog('menu');
  await settle(game);
  button(game, 'Reset').click();
  await settle(game);
  return game;
}

describe('the blend theme', () => {
  it('takes the page’s text, background, font and link colour', async () => {
    const game = await blendInto('#373c44', '#fdf6ec', '#0172ad');
    expect([ink(game, 'board'), ink(game, 'dialog')]).to.eql(['#373c44', '#373c44']);
    expect([fill(game, 'dialog'), fill(game, 'waste-count')]).to.eql(['#fdf6ec', '#fdf6ec']);
    expect([fill(game, 'primary'), fill(game, 'face-down')]).to.eql(['#0172ad', '#0172ad']);
    expect(styleOf(game, 'board').fontFamily).to.equal('Georgia');
    expect(game.childElementCount, 'nodes left in the host’s page').to.equal(0);
  });

  const pages = {
    'a dark page': ['#c2c7d0', '#13171f', '#01aaff'],
    'faint text and links': ['#999', '#fff', '#9cf'],
    'a mid-grey page': ['#fff', '#777', '#f88'],
    'links in the colour of the text': ['#fff', '#111', '#fff'],
    'other colour spaces': ['oklch(0.9 0.02 250)', 'lab(10 0 -10)', 'color(display-p3 1 0.5 0)'],
    'a picture behind the text': ['#eee', 'linear-gradient(#123, #001)', '#fc0'],
  };
  for (const [name, [text, background, link]] of Object.entries(pages)) {
    it(`keeps WCAG AA contrast with ${name}`, async () => {
      const game = await blendInto(text, background, link);
      for (const surface of ['dialog', 'primary', 'waste-count']) {
        expect(wcagContrast(ink(game, surface), fill(game, surface)), surface).to.be.above(4.5);
      }
      expect(wcagContrast(fill(game, 'primary'), fill(game, 'dialog'))).to.be.above(3);
      expect(wcagContrast(fill(game, 'face-down'), fill(game, 'face-up'))).to.be.above(1.8);
    });
  }

  it('follows the page’s own switch, wherever that is', async () => {
    const game = await blendInto('#222', '#fff', '#05a');
    add(
      '<style>.page { color: #ddd !important; background: #111 !important; --link: #0af !important }</style>',
    );
    await until(() => fill(game, 'primary') === '#00aaff');
    expect(wcagContrast(fill(game, 'dialog'), '#111')).to.be.below(1.3);
    expect([ink(game, 'dialog'), styleOf(game, 'board').colorScheme]).to.eql(['#dddddd', 'dark']);
  });

  it('follows a new style sheet that leaves the text as it is', async () => {
    const game = await blendInto('#222', '#fff', '#05a');
    const sheet = document.head.appendChild(document.createElement('style'));
    sheet.textContent = '.page p a { color: #c00 }';
    await until(() => fill(game, 'primary') === '#cc0000').finally(() => sheet.remove());
  });

  it('recolours backs, trim and buttons from the accent alone', async () => {
    const game = await blendInto('#222', '#fff', '#05a');
    game.style.setProperty('--solitaire-accent', '#ffcc00');
    await until(() => fill(game, 'face-down') === '#ffcc00');
    expect([fill(game, 'primary'), fill(game, 'home-tray')]).to.eql(['#ffcc00', '#ffcc00']);
    expect(ink(game, 'primary')).to.equal('#000000');
  });

  it('stays readable when a host sets only one of a panel’s colours', async () => {
    for (const own of ['--solitaire-panel:#fff8e0', '--solitaire-panel-text:#333']) {
      const game = await blendInto('#eee', '#111', '#0af', own);
      expect(wcagContrast(ink(game, 'dialog'), fill(game, 'dialog')), own).to.be.above(4.5);
    }
  });
});
