import { expect, fixture, html, oneEvent, waitUntil } from '@open-wc/testing';
import { servePage } from '../support/host-pages.js';

const ELEMENT = '<script type="module" src="/dist/solitaire-game.min.js"></script>';
const language = (tag: string) => `<script type="module" src="/dist/locales/${tag}.js"></script>`;

async function gameAfter(scripts: string, lang: string) {
  const address = await servePage(
    `<!doctype html><meta charset="utf-8" />${scripts}
    <solitaire-game lang="${lang}" no-storage></solitaire-game>`,
  );
  const frame = await fixture<HTMLIFrameElement>(html`<iframe title="Host page"></iframe>`);
  frame.src = address;
  await oneEvent(frame, 'load');
  const game = frame.contentDocument!.querySelector('solitaire-game')!;
  const label = (name: string) =>
    game.shadowRoot?.querySelector(`[part~=tool][part~=${name}]`)?.textContent!.trim();
  await waitUntil(() => label('hint'), 'No toolbar appeared', { timeout: 20_000 });
  return label;
}

describe('a built language file', () => {
  for (const [tag, hint] of Object.entries({ de: 'Tipp', es: 'Pista', fr: 'Indice' })) {
    it(`${tag} works after the element's script`, async () => {
      expect((await gameAfter(ELEMENT + language(tag), tag))('hint')).to.equal(hint);
    });

    it(`${tag} works before the element's script`, async () => {
      expect((await gameAfter(language(tag) + ELEMENT, tag))('hint')).to.equal(hint);
    });
  }

  it('serves a regional tag, and no other language', async () => {
    expect((await gameAfter(ELEMENT + language('de'), 'de-AT'))('hint')).to.equal('Tipp');
    expect((await gameAfter(ELEMENT + language('de'), 'fr'))('hint')).to.equal('Hint');
  });

  it('leaves in place the phrases that the importing module defines', async () => {
    const label = await gameAfter(
      `<script type="module">
        import { SolitaireGame } from '/dist/solitaire-game.min.js';
        import '/dist/locales/de.js';
        SolitaireGame.defineText('de', { hint: 'Hilfe' });
      </script>`,
      'de',
    );
    expect([label('hint'), label('menu')]).to.deep.equal(['Hilfe', 'Menü']);
  });
});
