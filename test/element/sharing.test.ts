import { expect } from '@open-wc/testing';
import { keyboard } from '../support/input.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { mount, settle, tag, until, type Game } from './support/page.js';
import {
  buttonNames,
  click,
  dialogTitle,
  field,
  part,
  press,
  textOf,
  openChooser,
} from './support/parts.js';
import { play } from './support/positions.js';
import { win } from './support/wins.js';

const CODE_FIELD = 'Play a code, link or seed';
const says = (game: Game, words: string) =>
  until(() => textOf(part(game, 'dialog')).includes(words), words);

/** Stands in for the system's share sheet or clipboard until the end of the test. */
function provide(services: { share?: unknown; clipboard?: unknown }) {
  for (const name of ['share', 'clipboard'] as const) {
    Object.defineProperty(navigator, name, { value: services[name], configurable: true });
  }
}

afterEach(() => {
  for (const name of ['share', 'clipboard']) Reflect.deleteProperty(navigator, name);
});

async function paste(game: Game, text: string) {
  await openChooser(game);
  await click(game, field(game, CODE_FIELD));
  field(game, CODE_FIELD).select();
  game.ownerDocument.execCommand('insertText', false, text);
  await keyboard.press('Enter');
  await settle(game);
}

describe('the menu’s field', () => {
  it('takes a code, a link or a bare seed', async () => {
    const game = await mount();
    const pastes = [
      ['  617 ', 'threes-company', '617'],
      ['“FreeCell: 617”', 'freecell', '617'],
      ['Look: https://example.org/?solitaire=spider%3AMy+Day.', 'spider', 'My Day'],
    ];
    for (const [text, variant, seed] of pastes) {
      await paste(game, text);
      expect(game.state, text).to.include({ variant, seed });
      expect([dialogTitle(game), game.variant]).to.eql(['', variant]);
    }
  });

  it('says so when the text names no deal, and keeps the text and the game', async () => {
    const game = await mount('seed="kept"');
    await paste(game, 'klondik:42');
    await says(game, 'That names no deal here.');
    const input = field(game, CODE_FIELD);
    expect([input.value, input.getAttribute('aria-invalid'), game.state.seed]).to.eql([
      'klondik:42',
      'true',
      'kept',
    ]);
  });

  it('takes a FreeCell number as people write it, and the table shows it', async () => {
    const game = await mount('variant="freecell"');
    expect(textOf(part(game, 'deal-number'))).to.equal(`Deal #${game.state.seed}`);
    await paste(game, 'Game #0617');
    expect(game.layout.tableau[0].up.join(' ')).to.equal('7D TD TH KD 4C 4S JD');
    expect(textOf(part(await win(game), 'win-dialog'))).to.contain('Deal #617');
    await paste(game, '3,000,000,000');
    await says(game, 'Deals are numbered from 1 to 2,147,483,647.');
  });

  it('takes the code of “Klondike, other suit”, which leaves that game’s id out', async () => {
    const game = await mount('variant="Chinaman" seed="7"');
    await press(game, 'Menu');
    expect(field(game, 'This deal').value).to.equal('klondike-other-suit:7');
    for (const code of ['klondike-other-suit:8', 'chinaman:9']) {
      await paste(game, code);
      expect(game.state).to.include({ variant: 'chinaman', seed: code.at(-1) });
    }
  });

  it('leaves a way back from another game, with nothing lost', async () => {
    const game = await mount();
    play(game, 's>w');
    const { layout } = game;
    await paste(game, 'freecell:1');
    await openChooser(game);
    await press(game, 'Three’s Company');
    expect(game.layout).to.eql(layout);
  });

  it('opens a game that the page does not offer, which outlasts a reload', async () => {
    const frame = await Frame.open(SCRIPT + tag());
    await paste(frame.game, 'klondike:42 try this one');
    play(frame.game, 's>w');
    await frame.reload();
    expect(frame.game.state).to.include({ variant: 'klondike', seed: '42', moveCount: 1 });
  });
});

describe('the win panel’s Share', () => {
  const wonGame = async (attributes = 'seed="my day"') =>
    win(await mount(`variant="thumb-and-pouch" ${attributes}`));

  it('gives the share sheet a result that a friend can paste whole', async () => {
    const shared: string[] = [];
    provide({ share: async ({ text }: ShareData) => shared.push(text!) });
    const game = await wonGame();
    await press(game, 'Share');
    expect(shared[0]).to.match(
      /^I won Thumb and Pouch in \d+:\d\d, with \d+ moves\. thumb-and-pouch:"my day"$/,
    );
    game.remove();
    const friend = await mount('no-storage');
    await paste(friend, shared[0]);
    expect(friend.state).to.include({ variant: 'thumb-and-pouch', seed: 'my day' });
  });

  it('copies where there is no sheet or it fails, but not when the player closes it', async () => {
    const copied: string[] = [];
    const clipboard = { writeText: async (text: string) => copied.push(text) };
    const failing = (name: string) => () => Promise.reject(new DOMException('', name));
    const game = await wonGame('day="2025-09-10"');
    const counts = [];
    for (const share of [failing('AbortError'), failing('NotAllowedError'), undefined]) {
      provide({ share, clipboard });
      await press(game, 'Share');
      counts.push(copied.length);
    }
    await says(game, 'Copied');
    expect(counts).to.eql([0, 1, 2]);
    expect(copied[0])
      .to.contain('(Daily deal of Sep 10)')
      .and.contain(`. thumb-and-pouch:${game.state.seed}`);
  });

  it('copies a selection where there is no clipboard, and failing that shows the text', async () => {
    provide({});
    const game = await wonGame();
    let selected = '';
    game.addEventListener(
      'copy',
      (event) => (selected = (event.composedPath()[0] as HTMLTextAreaElement).value),
    );
    await press(game, 'Share');
    await says(game, 'Copied');
    expect(selected).to.contain('thumb-and-pouch:"my day"');
    document.execCommand = () => false;
    await press(game, 'Share').finally(() => Reflect.deleteProperty(document, 'execCommand'));
    await says(game, 'thumb-and-pouch:"my day"');
  });
});

describe('deal-links', () => {
  const page = (attributes = 'deal-links') => Frame.serve(SCRIPT + tag(`daily ${attributes}`));

  it('shares a link that opens the same deal, in whichever game', async () => {
    const frame = await Frame.at(await page());
    frame.game.variant = 'freecell';
    frame.game.newGame('a&b #1.');
    await press(frame.game, 'Menu');
    const link = field(frame.game, 'This deal').value;
    const { layout } = frame.game;
    expect(link).to.contain(`${frame.view.location.href}?solitaire=freecell:`);
    localStorage.clear();
    await frame.visit(link);
    expect([frame.game.layout, frame.game.variant]).to.eql([layout, 'freecell']);
  });

  it('resumes a linked game on reload, and keeps the one that it displaced', async () => {
    const address = await page();
    const frame = await Frame.at(address);
    play(frame.game, 's>w');
    await frame.visit(`${address}?solitaire=threes-company:linked`);
    expect(buttonNames(frame.game, 'tip')).to.include('Continue it');
    play(frame.game, 's>w', 's>w');
    await frame.reload();
    expect(frame.game.state).to.include({ seed: 'linked', moveCount: 2 });
    await frame.visit(address);
    expect(frame.game.state.moveCount).to.equal(1);
  });

  const addresses = [
    ['the path alone', '', '', (path: string) => `${path}?`],
    ['the canonical link', '<link rel="canonical" href="/post?p=7">', '', () => '/post?p=7&'],
    [
      'its own address',
      '<link rel="canonical" href="/post">',
      '="/games?a=1"',
      () => '/games?a=1&',
    ],
  ] as const;
  for (const [what, head, value, start] of addresses) {
    it(`makes links from ${what}, and never from the sharer’s query`, async () => {
      const address = await Frame.serve(head + SCRIPT + tag(`seed="1" deal-links${value}`));
      const { game, view } = await Frame.at(`${address}?subscriber=ann#comments`);
      await press(game, 'Menu');
      const { origin, pathname } = view.location;
      expect(field(game, 'This deal').value).to.equal(
        `${origin}${start(pathname)}solitaire=threes-company:1`,
      );
    });
  }

  it('refuses an address that is none, and makes links from the page', async () => {
    const heard = watch();
    const game = await mount('seed="1" deal-links="example.org/games"');
    expect((await heard.first('game-error')).message).to.contain('starts with https://');
    await press(game, 'Menu');
    expect(field(game, 'This deal').value).to.contain(location.origin);
  });

  it('passes over a sentence’s last mark, and says when a number is not a plain one', async () => {
    const address = await page();
    expect((await Frame.at(`${address}?solitaire=klondike:42!`)).game.state.seed).to.equal('42');
    const { game } = await Frame.at(`${address}?solitaire=freecell:0617`);
    expect(game.state.seed).to.equal('0617');
    expect(textOf(part(game, 'tip'))).to.contain('not a plain deal number');
  });

  it('is needed for a link to count', async () => {
    const { game } = await Frame.at(`${await page('')}?solitaire=freecell:1`);
    expect(game.variant).to.equal('threes-company');
  });

  it('reports a link that names no game, and deals the page’s own', async () => {
    const { game } = await Frame.at(`${await page('')}?solitaire=canfield:1`);
    const [heard, { seed }] = [watch(game), game.state];
    game.dealLinks = true;
    expect(await heard.first('game-error')).to.include({ code: 'bad-link', seed });
    await settle(game);
    expect(textOf(part(game, 'tip'))).to.contain('“canfield:1” names no deal here');
  });
});

describe('a FreeCell seed that only looks like a number', () => {
  it('keeps its cards, and the host is told what to write', async () => {
    const heard = watch();
    expect((await mount('variant="freecell" seed="#617"')).state.seed).to.equal('#617');
    expect((await heard.first('game-error')).message).to.contain('write seed="617"');
  });
});
