import { expect } from '@open-wc/testing';
import { partOf } from './pages.js';
import { appearanceOf, openStudio, picture } from './studio.js';

beforeEach(() => localStorage.clear());

describe('the studio’s snippet', () => {
  const designs: Record<string, Record<string, string | boolean>> = {
    'the starting look': {},
    'a theme with options': {
      theme: 'midnight',
      variant: 'forty-thieves',
      language: 'fr',
      fourColor: true,
      allGames: true,
      autoPlay: true,
      fairHints: true,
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
      trim: '#88aacc',
      radius: '12px',
      font: 'Georgia, serif',
      toolbar: false,
    },
    'one file, in German': { oneFile: true, language: 'de' },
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
    await studio.choose({ variant: 'chinaman', language: 'de', storage: false, allGames: true });
    await studio.choose({ deal: 'winnable', table: '#203040', radius: '12px' });
    await studio.choose({ difficulty: 'easy', autoPlay: true, fairHints: true, dealLinks: true });
    const { game } = await studio.paste();

    expect(game).to.include({ variant: 'chinaman', noStorage: true, games: 'all', winnable: true });
    expect(game).to.include({ difficulty: 'easy', autoPlay: true, hints: 'fair', dealLinks: true });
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
    expect(backOf(game)).to.match(/^url\(["']data:image\/jpeg;base64,.{500}/);
    expect(backOf(game)).to.equal(backOf(studio.preview));
  });

  it('keeps typed text as text', async () => {
    const typed = `a"b'\\ &amp; </style></noscript><i id="stray">}`;
    const studio = await openStudio();
    await studio.choose({ deal: 'seed', seed: typed, font: 'own', fontName: typed });
    await studio.choose({ fallback: typed, folder: '/"><i id="stray">' });

    // A parsed document runs no scripts, so it shows what a reader without them gets.
    const parsed = new DOMParser().parseFromString(
      studio.byId('snippet').textContent!,
      'text/html',
    );
    expect(parsed.querySelector('noscript')!.textContent).to.equal(typed);
    expect(parsed.querySelector('script')!.getAttribute('src')).to.equal(
      '/%22%3E%3Ci%20id=%22stray%22%3E/lazy/solitaire-game.js',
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
    await studio.snippetHas('variant="chinaman"');
  });

  it('says when a file is no picture', async () => {
    const studio = await openStudio();
    await studio.upload(new File(['words'], 'notes.png', { type: 'image/png' }));
    expect(studio.byId('image-note').textContent).to.include('“notes.png” could not be read');
    expect(studio.byId('snippet').textContent).not.to.include('card-back');
  });
});
