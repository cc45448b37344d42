import { expect } from '@open-wc/testing';
import { deal, formatPosition, parsePosition, toLayout } from '../../src/engine.js';
import { allGames } from '../../src/games/catalog.js';
import { writeGame, writeTag } from '../../src/games/notation/whole-game.js';
import { can, emulateMedia } from '../support/input.js';
import { accessibilityFaults, DESKTOP, openBlankPage, partOf, PHONE, until } from './pages.js';
import { openWorkshop, workshopIn } from './workshop.js';

const TURN = { from: 'stock', to: 'waste', count: 1 } as const;
const COMMENT = `"So" [b] \\n <i>1 < 2</i> & &amp; 'it’s' ♠ #1 / 100%`;

describe('the workshop', () => {
  beforeEach(() => {
    localStorage.clear();
    sessionStorage.clear();
  });

  it('opens on a puzzle that works', async () => {
    const { gameIn, says, errors } = await openWorkshop();
    await says(
      'Winnable in 3 moves. The solver’s line fits the limit of 3. Your line wins in 3 moves.',
    );
    expect(gameIn('preview').state.mode).to.equal('puzzle');
    expect([...errors]).to.eql([]);
  });

  it('offers every game, and drops its example for a deal of the one chosen', async () => {
    const { page, field, after, gameIn, textOf } = await openWorkshop();
    const offered = [...page.querySelectorAll('option')].map(({ value }) => value);
    expect(offered).to.have.members(allGames().map(({ id }) => id));
    field('variant').value = 'pyramid';
    await after(() => field('variant').dispatchEvent(new Event('input', { bubbles: true })));
    expect(gameIn('preview').layout).to.eql(toLayout(deal('pyramid', 1)));
    expect(textOf('shortcode')).to.equal('[solitaire variant="pyramid" mode="puzzle" seed="1"]');
  });

  it('sorts a game from the menu into its fields, as text or as a tag', async () => {
    const { after, paste, valuesOf, gameIn, press } = await openWorkshop();
    const seed = 'a "b" / c';
    const start = deal('klondike', seed);
    const before = valuesOf('variant', 'position', 'moves', 'mode');
    for (const write of [writeGame, writeTag]) {
      await after(() => paste('position', write({ start, seed, moves: [TURN, TURN] })));
      expect(valuesOf('variant', 'start', 'seed', 'moves', 'mode')).to.eql([
        'klondike',
        'seed',
        seed,
        's s',
        'replay',
      ]);
      await press('put-back');
      expect(valuesOf('variant', 'position', 'moves', 'mode')).to.eql(before);

      await after(() => paste('moves', write({ start, seed: null, moves: [] })));
      expect(valuesOf('start', 'position', 'moves', 'mode')).to.eql([
        'position',
        formatPosition(start),
        '',
        'diagram',
      ]);
      expect(gameIn('preview').layout).to.eql(toLayout(start));
      await press('put-back');
    }
  });

  it('drops its example’s moves with its position, and reads its own shortcode', async () => {
    const { after, paste, valuesOf, field, textOf, errors } = await openWorkshop();
    const [shortcode, before] = [textOf('shortcode'), valuesOf('position', 'moves', 'limit')];
    field('position').value = formatPosition(deal('freecell', 1));
    await after(() => field('position').dispatchEvent(new Event('input', { bubbles: true })));
    expect([...valuesOf('moves', 'limit'), ...errors]).to.eql(['', '']);
    await after(() => paste('position', shortcode));
    expect(valuesOf('position', 'limit')).to.eql([before[0], before[2]]);
  });

  it('leaves remarks out of its codes, where they would hide the rest of the line', async () => {
    const { write, textOf } = await openWorkshop();
    await write({ position: '# An ending\nKS JS\nQS', moves: '# Mine\n1h 2h 1h' });
    expect(textOf('shortcode')).to.contain('position="KS JS / QS" moves="1h 2h 1h"');
  });

  it('knows a pasted game by any of its names', async () => {
    const { after, paste, valuesOf } = await openWorkshop();
    await after(() => paste('position', 'Game: Klondike, other suit / Seed: 5'));
    expect(valuesOf('variant', 'seed')).to.eql(['chinaman', '5']);
    expect(paste('position', 'Game: chess / Seed: 5')).to.equal(false);
  });

  it('takes Freecell Solver’s board and solution, and leaves plain text where it is put', async () => {
    const { after, paste, valuesOf, write, says } = await openWorkshop();
    await write({ variant: 'golf' });
    const board = 'Foundations: H-K C-K D-K S-T\nFreecells:\n: JS KS\n: QS';
    const output = `-=-=-=-=-=-=-=-=-=-=-=-\n\n1a 1h 2h ah\n\n\nThis game is solveable.\nTotal number of states checked is 2.\nThis scan generated 3 states.\n`;
    await after(() => paste('position', `${board}\n${output}`.replaceAll('\n', '\r\n')));
    expect(valuesOf('variant', 'position', 'moves')).to.eql(['freecell', board, '1a 1h 2h ah']);
    await says('Your line wins in 4 moves.');
    expect(paste('position', board)).to.equal(false);
    expect(paste('moves', '1a {Two moves: this, then that} 1h')).to.equal(false);
    expect(paste('moves', '1a {The\ngame: won} 1h')).to.equal(false);
  });

  it('takes the moves and the position from its table, and stores no game', async () => {
    const { write, openTable, press, valuesOf, gameIn } = await openWorkshop();
    await write({
      variant: 'klondike',
      start: 'seed',
      seed: '7',
      mode: 'replay',
      moves: 's {Mine}',
    });
    const table = await openTable();
    expect([table.redo(), table.move(TURN)]).to.eql([true, true]);
    await press('take-moves');
    expect(valuesOf('seed', 'moves')).to.eql(['7', 's {Mine}\ns']);
    expect(gameIn('table') === table, 'the table is left as it was').to.equal(true);

    table.newGame('other');
    table.move(TURN);
    await press('take-moves');
    expect(valuesOf('seed', 'moves')).to.eql(['other', 's']);

    const { layout } = table;
    await press('take-position');
    const [start, position, moves] = valuesOf('start', 'position', 'moves');
    expect([start, toLayout(parsePosition('klondike', position)), moves]).to.eql([
      'position',
      layout,
      '',
    ]);
    expect(Object.keys(localStorage)).to.eql([]);
  });

  it('stores nothing of a puzzle or a game that is won in it', async () => {
    const { gameIn, openTable } = await openWorkshop();
    for (const game of [gameIn('preview'), await openTable()]) {
      const to =
        `foundation-${game.layout.foundations.findIndex(([ace]) => ace === 'AS')}` as const;
      for (const column of [0, 1, 0]) game.move({ from: `tableau-${column}`, to, count: 1 });
      expect(game.state.status).to.equal('won');
    }
    expect(Object.keys(localStorage)).to.eql([]);
  });

  it('gives the solver’s verdict, and its line', async () => {
    const { write, says, press, byId } = await openWorkshop();
    await write({ position: 'JS KS\nQS', moves: '' });
    await says('Winnable in 4 moves. The solver’s line does not fit the limit of 3');
    await write({ limit: '4' });
    await says('fits the limit of 4');
    await press('take-line');
    await says('Your line wins in 4 moves.');

    await write({
      variant: 'golf',
      mode: 'replay',
      position: 'Waste: ... 7H\n9C 8C\n6C',
      moves: '',
    });
    await says('Not winnable.');
    expect(byId('take-line').hidden).to.equal(true);
    await write({ position: 'Waste: ... 7H\n7C 8C\n6C', moves: '6C' });
    await says('Winnable in 3 moves. After your moves it cannot be won.');
  });

  it('shows a diagram of a few cards, of which the solver says nothing', async () => {
    const { write, says, textOf, gameIn } = await openWorkshop();
    await write({ mode: 'diagram', position: '9S\n8H', moves: '', mark: '21' });
    await says('No verdict.');
    expect(!!partOf(gameIn('preview'), 'arrow')).to.equal(true);
    expect(textOf('shortcode')).to.equal(
      '[solitaire variant="freecell" mode="diagram" position="9S / 8H" mark="21"]',
    );
    expect(textOf('iframe')).to.match(/height="2\d\d"/);
  });

  it('puts each mistake by its field, and hands out no code until it is mended', async () => {
    const { write, textOf, field, byId, page } = await openWorkshop();
    const sound = {
      mode: 'puzzle',
      position: 'KS JS\nQS',
      moves: '',
      limit: '',
      mark: '',
      folder: '/',
    };
    const mistakes = [
      ['position', { position: 'KS\n\n<b>: QS' }, /^Line 3: .*<b>/],
      ['position', { position: '' }, /^Paste a position/],
      ['moves', { moves: '1h 1h' }, /^Move 2, /],
      ['moves', { mode: 'diagram', moves: '2h', mark: '1h' }, /^Move 1, /],
      ['mark', { mode: 'diagram', mark: '2h' }, /2h/],
      ['limit', { limit: 'few' }, /whole number/],
      ['folder', { folder: 'games' }, /Start with \//],
    ] as const;
    for (const [name, values, message] of mistakes) {
      await write({ ...sound, ...values });
      expect(textOf(`${name}-problem`)).to.match(message);
      expect(page.querySelectorAll('[aria-invalid=true]').length).to.equal(1);
      expect(textOf('tag')).to.match(/^No code yet/);
      byId('copy-tag').click();
      await until(() => page.activeElement === field(name), `${name} did not get the focus`);
    }
    await write(sound);
    expect(page.querySelectorAll('.problem:not(:empty)').length).to.equal(0);
  });

  it('writes a tag and a frame that show a comment just as it was typed', async () => {
    const { write, textOf } = await openWorkshop();
    await write({ mode: 'replay', moves: `# A remark\n1h {${COMMENT}}\n2h 1h`, folder: '/dist' });
    const { game } = await openBlankPage(textOf('tag'));
    await until(() => partOf(game, 'comment'), 'No comment was shown');
    expect(partOf(game, 'comment')!.textContent!.trim()).to.equal(COMMENT);
    expect(game.save().undone).to.have.length(3);

    const frame = new DOMParser().parseFromString(textOf('iframe'), 'text/html').body.children[0];
    const { pathname, searchParams } = new URL(frame.getAttribute('src')!, location.href);
    expect(pathname).to.equal('/dist/embed.html');
    expect([...searchParams]).to.eql(
      ['variant', 'mode', 'position', 'moves'].map((name) => [name, game.getAttribute(name)]),
    );
    expect(textOf('shortcode')).to.match(/^\[solitaire( [a-z]+="[^"<>[\]\\\n]+")+\]$/);
  });

  it('copies what was typed a moment ago', async () => {
    const { page, field, byId } = await openWorkshop();
    let copied = '';
    page.defaultView!.navigator.clipboard.writeText = async (text) => void (copied = text);
    field('limit').value = '9';
    field('limit').dispatchEvent(new Event('input', { bubbles: true }));
    byId('copy-shortcode').click();
    await until(() => copied, 'Nothing was copied');
    expect(copied).to.include('move-limit="9"');
  });

  it('keeps the draft over a reload', async () => {
    const { write, reload } = await openWorkshop();
    await write({ mode: 'replay', moves: '1h {Kept}' });
    const { valuesOf } = await workshopIn(await reload());
    expect(valuesOf('mode', 'moves')).to.eql(['replay', '1h {Kept}']);
  });

  for (const [width, colorScheme] of [
    [PHONE, 'light'],
    [DESKTOP, 'dark'],
  ] as const) {
    it(`fits ${width} px and passes axe, with a mistake and the table too`, async () => {
      if (can.emulateMedia) await emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const { page, write, openTable } = await openWorkshop(width);
      page.querySelector('details')!.open = true;
      for (const step of [
        () => write({ mode: 'diagram' }),
        () => write({ moves: 'x'.repeat(99) }),
        openTable,
      ]) {
        await step();
        expect(page.documentElement.scrollWidth).to.be.at.most(width);
        expect(await accessibilityFaults(page)).to.equal('');
      }
    });
  }
});
