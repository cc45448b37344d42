import { expect } from '@open-wc/testing';
import type { SolitaireGame } from '../../src/index.js';
import { openBlankPage, openHtml, partOf, PHONE, until } from './pages.js';
import { appearanceOf, openStudio, picture } from './studio.js';

const tableOf = (game: Element) => getComputedStyle(partOf(game, 'board')!).backgroundColor;

beforeEach(() => localStorage.clear());

describe('a design in the studio', () => {
  const choices = {
    theme: 'paper',
    variant: 'freecell',
    language: 'es',
    table: '#203040',
    font: 'own',
    fontName: 'Lato',
    deal: 'seed',
    seed: 'mine',
    autoPlay: true,
    storage: false,
    folder: '/games',
  };

  it('is there on the next visit, until the visitor starts again', async () => {
    const first = await openStudio();
    const blank = first.byId('snippet').textContent;
    await first.choose(choices);
    await first.upload(await picture());

    const next = await openStudio();
    expect(next.byId('snippet').textContent).to.equal(first.byId('snippet').textContent);
    expect(appearanceOf(next.preview)).to.have.members(appearanceOf(first.preview));

    for (const agreed of [false, true]) {
      next.page.defaultView!.confirm = () => agreed;
      next.byId('start-again').click();
      expect(next.byId('snippet').textContent === blank).to.equal(agreed);
    }
  });

  it('is not overwritten by a second tab that was opened earlier', async () => {
    const [first, second] = [await openStudio(), await openStudio()];
    await first.choose(choices);
    await second.snippetHas('#203040');
    await second.choose({ fourColor: true });
    expect((await openStudio()).byId('snippet').textContent).to.match(/four-color.*#203040/s);
  });

  it('survives a look at another theme, and a file that is no picture', async () => {
    const studio = await openStudio();
    await studio.choose(choices);
    await studio.upload(await picture());
    const before = studio.byId('snippet').textContent;

    await studio.choose({ theme: 'midnight' });
    expect(tableOf(studio.preview)).to.equal('rgb(32, 48, 64)');
    await studio.choose({ theme: 'paper' });
    await studio.upload(new File(['words'], 'notes.png', { type: 'image/png' }));
    expect(studio.byId('snippet').textContent).to.equal(before);
  });

  it('keeps what it can of a damaged draft', async () => {
    const fields = { theme: 'neon', variant: 'gone', language: 'fr', seed: 7 };
    const artwork = { colors: { table: 'url(/x)', red: '#990033' }, backImage: '/x' };
    localStorage.setItem('solitaire-studio:draft', JSON.stringify({ fields, artwork }));
    const { byId, errors } = await openStudio();
    expect(byId('snippet').textContent)
      .to.include('variant="klondike" lang="fr" style')
      .and.include('red: #990033')
      .and.not.include('/x');
    expect([...errors]).to.deep.equal([]);
  });

  it('says so when the browser will not keep it', async () => {
    const studio = await openStudio();
    (studio.page.defaultView as typeof window).Storage.prototype.setItem = () => {
      throw new Error('Full.');
    };
    await studio.choose({ theme: 'paper' });
    expect(studio.byId('unsaved').hidden).to.equal(false);
    await studio.snippetHas('paper');
  });
});

describe('a snippet among other things', () => {
  it('neither gives its look to another game nor takes one', async () => {
    const studio = await openStudio();
    const plain = await studio.snippet();
    const felt = tableOf(studio.preview);
    await studio.choose({ table: '#203040' });
    const blue = await studio.snippet();
    await studio.choose({ table: '#402030' });

    const { page, errors } = await openBlankPage(blue + plain + (await studio.snippet()));
    const tables = [...page.querySelectorAll('solitaire-game')].map(tableOf);
    expect(tables).to.deep.equal(['rgb(32, 48, 64)', felt, 'rgb(64, 32, 48)']);
    expect([...errors]).to.deep.equal([]);
  });

  it('stays English on a German page', async () => {
    const studio = await openStudio();
    const { game } = await openHtml(`<!doctype html><html lang="de"><meta charset="utf-8" />
      <script src="/dist/locales/de.classic.js"></script>${await studio.snippet()}`);
    expect(partOf(game, 'hint')!.textContent).to.include('Hint');
  });

  it('is written in ASCII, and so deals the same on a page of any charset', async () => {
    const studio = await openStudio();
    const word = 'Grüße 日本 🂡';
    await studio.choose({ deal: 'seed', seed: word, font: 'own', fontName: word, fallback: word });
    await studio.choose({ folder: '/spaß' });
    for (const id of ['snippet', 'iframe'])
      expect(studio.byId(id).textContent).to.match(/^[ -~\n]+$/);

    const { game } = await studio.paste();
    expect(game.state.seed).to.equal(word);
    expect(getComputedStyle(partOf(game, 'board')!).fontFamily).to.include(word);
  });
});

describe('the other ways to take a design', () => {
  it('give a shortcode that typed text cannot end', async () => {
    const studio = await openStudio();
    await studio.choose({ deal: 'seed', seed: '["é\\]', autoPlay: true, folder: 'unused' });
    expect(studio.byId('shortcode').textContent).to.equal(
      '[solitaire variant="klondike" lang="en" seed="&#91;&quot;&#233;&#92;&#93;" auto-play]',
    );
  });

  it('carry the colours, and the back’s colour where they cannot carry its picture', async () => {
    const studio = await openStudio();
    await studio.choose({ 'card-back': '#123456', dealLinks: true });
    await studio.upload(await picture());
    expect(studio.byId('shortcode').textContent).to.include('card-back="#123456"');
    expect(studio.byId('iframe').textContent).to.match(
      /card-back=%23123456.*fullscreen.*referrerpolicy/s,
    );
  });

  it('each say what they cannot carry', async () => {
    const studio = await openStudio();
    const limits = () =>
      ['one-page', 'iframe', 'shortcode'].map((way) => studio.byId(`${way}-limits`).textContent);
    expect(limits()).to.deep.equal(['', '', '']);

    await studio.choose({ theme: 'blend', darkPage: true, font: 'own', fontName: 'Lato' });
    await studio.upload(await picture());
    const [onePage, iframe, shortcode] = limits();
    expect(onePage).to.match(/font/);
    expect(iframe).to.match(/font.*picture.*dark page/);
    expect(shortcode).to.match(/cannot carry/);
    expect(studio.byId('iframe').textContent)
      .to.include('text=%23f0f0f0')
      .and.not.include('card-back');
  });
});

describe('the preview’s own menu', () => {
  async function tick(game: SolitaireGame, label: RegExp) {
    game.showDialog('menu');
    await game.updateComplete;
    const boxes = game.shadowRoot!.querySelectorAll<HTMLInputElement>('[part~=checkbox]');
    [...boxes].find((box) => label.test(box.labels![0].textContent))!.click();
  }

  it('changes the snippet too, and does not outrank the form afterwards', async () => {
    const studio = await openStudio();
    await studio.choose({ deal: 'seed' });
    studio.preview.move({ from: 'stock', to: 'waste', count: 1 });
    await tick(studio.preview, /colou?r/i);
    await studio.snippetHas('four-color');
    expect(studio.byId('preview-note').hidden).to.equal(true);

    await studio.choose({ fourColor: false });
    expect(studio.preview.state.moveCount).to.equal(1);
    const suitColor = (name: string) => getComputedStyle(partOf(studio.preview, name)!).color;
    expect(suitColor('clubs')).to.equal(suitColor('spades'));
  });

  const strays = {
    'a choice that no attribute has': (game: SolitaireGame) => tick(game, /left/i),
    'another deal': (game: SolitaireGame) => game.newGame('other'),
  };
  for (const [name, stray] of Object.entries(strays)) {
    it(`says that ${name} is not what readers get, and goes back`, async () => {
      const studio = await openStudio();
      await studio.choose({ deal: 'seed' });
      await stray(studio.preview);
      await until(() => !studio.byId('preview-note').hidden, 'The studio did not say so');

      studio.byId('renew-preview').click();
      const { game } = await studio.paste();
      expect(studio.byId('preview-note').hidden).to.equal(true);
      expect(appearanceOf(studio.preview)).to.have.members(appearanceOf(game));
    });
  }
});

describe('input that cannot work', () => {
  const faults = {
    folder: [{ folder: 'js' }, '/js'],
    seed: [{ deal: 'seed', seed: '  ' }, 'word'],
    fontName: [{ font: 'own', fontName: '' }, 'Lato, sans-serif'],
  } as const;

  for (const [name, [choices, mended]] of Object.entries(faults)) {
    it(`in ${name} is explained, and no code is given until it is mended`, async () => {
      const studio = await openStudio();
      await studio.choose(choices);
      const problem = studio.byId(`${name}-problem`).textContent;
      expect(problem).not.to.equal('');
      for (const id of ['snippet', 'iframe']) {
        expect(studio.byId(id).textContent).to.equal(`No code yet. ${problem}`);
      }
      studio.byId('copy-snippet').click();
      expect(studio.page.activeElement === studio.field(name)).to.equal(true);

      await studio.choose({ [name]: mended });
      expect(studio.field(name).getAttribute('aria-invalid')).to.equal('false');
      await studio.snippetHas('<solitaire-game');
    });
  }

  it('leaves out an option that another makes pointless, and remembers it', async () => {
    const studio = await openStudio();
    await studio.choose({ allGames: true, difficulty: 'hard', toolbar: false, deal: 'daily' });
    expect(studio.field('allGames').disabled).to.equal(true);
    expect(studio.byId('snippet').textContent).not.to.match(/games=|difficulty=/);
    await studio.choose({ toolbar: true, deal: 'random' });
    await studio.snippetHas('difficulty="hard" games="all"');
  });
});

describe('the studio on a phone', () => {
  it('covers no control, however many warnings there are', async () => {
    const studio = await openStudio(PHONE);
    const grey = '#808080';
    const pickers = [...studio.page.querySelectorAll<HTMLInputElement>('[type=color]')];
    await studio.choose(Object.fromEntries(pickers.map(({ name }) => [name, grey])));
    expect(studio.warnings()).to.have.length(5);

    for (const control of [...pickers, studio.byId('reset-colors')]) {
      control.scrollIntoView({ block: 'start', behavior: 'instant' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const onTop = studio.page.elementFromPoint(x + width / 2, y + height / 2);
      expect(onTop === control, control.outerHTML).to.equal(true);
    }
  });
});
