import { expect } from '@open-wc/testing';
import type { SolitaireGame } from '../../src/index.js';
import { openBlankPage, openDemo, partOf, until } from './pages.js';

const LOOKS = [
  'color',
  'background-color',
  'background-image',
  'border-top-left-radius',
  'box-shadow',
  'font-family',
  'width',
  'height',
];

/** Every part of a game, with its text and how it is painted. */
function appearanceOf(game: SolitaireGame) {
  return [...game.shadowRoot!.querySelectorAll('[part]')].map((node) => {
    const style = getComputedStyle(node);
    const text = node.childElementCount ? '' : node.textContent!.trim();
    const looks = LOOKS.map((name) => style.getPropertyValue(name));
    return [node.getAttribute('part'), text, ...looks].join(' | ');
  });
}

async function openStudio() {
  const { page, errors } = await openDemo('index.html');
  const byId = (id: string) => page.getElementById(id)!;
  const form = byId('design') as HTMLFormElement;
  const preview = byId('preview') as SolitaireGame;
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  await until(() => field('table').value !== '#000000', 'The studio did not start');

  async function choose(choices: Record<string, string | boolean>) {
    for (const [name, value] of Object.entries(choices)) {
      if (typeof value === 'boolean') field(name).checked = value;
      else field(name).value = value;
      const control = form.querySelector(`[name=${name}]`)!;
      control.dispatchEvent(new Event('input', { bubbles: true }));
      await settled();
    }
  }

  async function upload(file: File) {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    field('backImage').files = transfer.files;
    field('backImage').dispatchEvent(new Event('change', { bubbles: true }));
    await until(() => byId('image-note').textContent, 'The picture was not read');
  }

  /** Pastes the snippet into a blank page, in a column as wide as the preview. */
  async function paste() {
    await choose({ folder: '/dist' });
    // A download lands beside the script, but the build keeps languages in a folder.
    const snippet = byId('snippet').textContent!.replace(/\/(de|es|fr)\.js/, '/locales$&');
    const { width } = preview.getBoundingClientRect();
    return openBlankPage(`<div style="width: ${width}px">${snippet}</div>`);
  }

  const warnings = () => [...byId('warnings').children].map((item) => item.textContent);
  return { byId, field, preview, errors, choose, upload, paste, warnings, settled };
}

async function picture() {
  const icon = await (await fetch('/demo/icon.svg')).text();
  return new File([icon], 'icon.svg', { type: 'image/svg+xml' });
}

describe('the studio’s snippet', () => {
  const designs: Record<string, Record<string, string | boolean>> = {
    'the starting look': {},
    'a theme with options': {
      theme: 'midnight',
      variant: 'forty-thieves',
      language: 'fr',
      fourColor: true,
      allGames: true,
    },
    'colours, corners and a font': {
      theme: 'paper',
      table: '#203040',
      text: '#ffeedd',
      accent: '#ff9900',
      'card-face': '#f0f8ff',
      red: '#990033',
      black: '#002244',
      'card-back': '#336699',
      radius: '12px',
      font: 'Georgia, serif',
      toolbar: false,
    },
    'blend with a named font': { theme: 'blend', font: 'own', fontName: 'My Font' },
  };

  for (const [name, choices] of Object.entries(designs)) {
    it(`matches the preview on a blank page: ${name}`, async () => {
      const studio = await openStudio();
      await studio.choose({ deal: 'seed', ...choices });
      const { game, errors } = await studio.paste();

      expect(game.layout).to.deep.equal(studio.preview.layout);
      expect(appearanceOf(game)).to.have.members(appearanceOf(studio.preview));
      expect([...errors, ...studio.errors]).to.deep.equal([]);
    });
  }

  it('carries what was chosen', async () => {
    const studio = await openStudio();
    await studio.choose({ variant: 'deuces', language: 'de', storage: false, allGames: true });
    await studio.choose({ deal: 'winnable', table: '#203040', radius: '12px' });
    const { game } = await studio.paste();

    expect(game).to.include({ variant: 'deuces', noStorage: true, games: 'all', winnable: true });
    expect(partOf(game, 'hint')!.textContent).to.include('Tipp');
    expect(getComputedStyle(partOf(game, 'board')!).backgroundColor).to.equal('rgb(32, 48, 64)');
    expect(getComputedStyle(partOf(game, 'card')!).borderTopLeftRadius).to.equal('12px');
  });

  it('carries a picture for the card back', async () => {
    const studio = await openStudio();
    await studio.upload(await picture());
    const { game } = await studio.paste();

    const backOf = (host: Element) =>
      getComputedStyle(partOf(host, 'face-down')!).getPropertyValue('--solitaire-card-back');
    expect(backOf(game)).to.match(/^url\("data:image\/jpeg;base64,.{500}/);
    expect(backOf(game)).to.equal(backOf(studio.preview));
  });

  it('keeps typed text as text', async () => {
    const typed = `a"b'\\ &amp; </style></noscript><i id="stray">}`;
    const studio = await openStudio();
    await studio.choose({ deal: 'seed', seed: typed, font: 'own', fontName: typed });
    await studio.choose({ fallback: typed, folder: typed });

    // A parsed document runs no scripts, so it shows what a reader without them gets.
    const parsed = new DOMParser().parseFromString(
      studio.byId('snippet').textContent!,
      'text/html',
    );
    expect(parsed.querySelector('noscript')!.textContent).to.equal(typed);
    expect(parsed.querySelector('script')!.getAttribute('src')).to.equal(
      `${typed}/solitaire-game.min.js`,
    );

    const { page, game } = await studio.paste();
    expect(game.save().seed).to.equal(typed);
    expect(getComputedStyle(partOf(game, 'board')!).fontFamily).to.include('<i id=');
    for (const root of [parsed, page, studio.preview.ownerDocument]) {
      expect(root.querySelectorAll('#stray').length).to.equal(0);
    }
  });
});

describe('the studio', () => {
  it('has no warning for a built-in theme, on a light or a dark page', async () => {
    const studio = await openStudio();
    for (const theme of ['felt', 'paper', 'midnight', 'blend']) {
      for (const on of [false, true]) {
        await studio.choose({ theme, darkPage: on, fourColor: on });
        expect(studio.warnings(), theme).to.deep.equal([]);
      }
    }
  });

  it('shows each theme’s own colours in the pickers', async () => {
    const studio = await openStudio();
    for (const theme of ['paper', 'midnight', 'felt']) {
      await studio.choose({ theme });
      const picked = studio
        .field('table')
        .value.match(/\w\w/g)!
        .map((pair) => parseInt(pair, 16));
      const { backgroundColor } = getComputedStyle(partOf(studio.preview, 'board')!);
      expect(`rgb(${picked.join(', ')})`).to.equal(backgroundColor);
    }
  });

  it('warns of poor contrast until the colours are reset', async () => {
    const studio = await openStudio();
    const themeRed = studio.field('red').value;
    await studio.choose({ 'card-face': '#ffffff', red: '#777777' });
    expect(studio.warnings()).to.deep.equal([
      'Red suits are hard to read on the card face: contrast is 4.4 to 1, and needs 4.5.',
    ]);

    studio.byId('reset-colors').click();
    await studio.settled();
    expect(studio.warnings()).to.deep.equal([]);
    expect(studio.field('red').value).to.equal(themeRed);
  });

  it('keeps the game in progress while its look changes', async () => {
    const studio = await openStudio();
    studio.preview.move({ from: 'stock', to: 'waste', count: 1 });
    await studio.choose({ theme: 'paper', table: '#ffffff', language: 'es' });
    expect(studio.preview.save().moves).to.have.length(1);
  });

  it('follows a game chosen in the preview', async () => {
    const studio = await openStudio();
    studio.preview.variant = 'chinaman';
    await studio.settled();
    expect(studio.byId('snippet').textContent).to.include('variant="chinaman"');
  });

  it('says when a file is no picture', async () => {
    const studio = await openStudio();
    await studio.upload(new File(['words'], 'notes.png', { type: 'image/png' }));
    expect(studio.byId('image-note').textContent).to.include('“notes.png” could not be read');
    expect(studio.byId('snippet').textContent).not.to.include('card-back');
  });
});
