import { expect } from '@open-wc/testing';
import { deal, fromLayout, toLayout } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { watch } from '../element/support/events.js';
import { Frame, SCRIPT } from '../element/support/frame.js';
import { clickCard } from '../element/support/gestures.js';
import { arrange, mount, mountAt, settle, tag, until, type Game } from '../element/support/page.js';
import {
  click,
  dialogTitle,
  field,
  figures,
  nameOf,
  openChooser,
  focused,
  part,
  press,
  statistics,
  textOf,
  togglePreference,
} from '../element/support/parts.js';
import { LAST_CARD, MID_GAME, play } from '../element/support/positions.js';
import { expectShown } from '../element/support/table.js';
import { keyboard } from '../support/input.js';

const suitColours = (game: Game) =>
  new Set(
    ['clubs', 'diamonds', 'hearts', 'spades'].map(
      (suit) => getComputedStyle(part(game, suit)).color,
    ),
  ).size;

describe('the menu’s index', () => {
  const inView = (game: Game) => textOf(part(game, 'dialog').querySelector('[aria-current=true]'));

  for (const width of [360, 780]) {
    it(`jumps to each chapter and follows scrolling, at ${width} px`, async () => {
      const game = await mount(`games="all" style="width:${width}px;height:560px"`);
      await press(game, 'Menu');
      for (const name of ['Share', 'Statistics', 'Options']) {
        await press(game, name);
        await until(() => inView(game) === name);
        expect([focused(game), scrollY]).to.eql([name, 0]);
      }
      await keyboard.press('Tab', 'Space');
      expect(field(game, 'Winnable deals only').checked).to.equal(true);
      part(game, 'dialog').querySelector('.body')!.scrollTop = 0;
      await until(() => inView(game) === 'Game');
    });
  }
});

describe('preferences', () => {
  it('give each suit a colour, in every game on the page', async () => {
    const [game, other] = [await mountAt(MID_GAME), await mountAt(MID_GAME)];
    expect(suitColours(game)).to.equal(2);
    await togglePreference(game, 'Four-colour suits');
    expect([game, other].map(suitColours)).to.eql([4, 4]);
  });

  it('start from the attributes, and then remember the player’s choice', async () => {
    const frame = await Frame.open(SCRIPT + tag('four-color winnable'));
    const labels = ['Four-colour suits', 'Left-handed layout', 'Sounds', 'Winnable deals only'];
    const ticks = () => labels.map((label) => field(frame.game, label).checked);
    await press(frame.game, 'Menu');
    expect(ticks()).to.eql([true, false, false, true]);
    for (const label of labels) await click(frame.game, field(frame.game, label));
    await frame.reload();
    await press(frame.game, 'Menu');
    expect(ticks()).to.eql([false, true, true, false]);
  });

  it('hold for the visit under no-storage, even when the element is moved', async () => {
    const game = await mountAt(MID_GAME, 'no-storage');
    await togglePreference(game, 'Four-colour suits');
    game.parentElement!.append(game);
    await settle(game);
    expect([suitColours(game), localStorage.length]).to.eql([4, 0]);
  });

  it('keep the game silent until sounds are turned on', async () => {
    const { start } = OscillatorNode.prototype;
    let notes = 0;
    OscillatorNode.prototype.start = function (when) {
      notes++;
      start.call(this, when);
    };
    try {
      const game = await mountAt(MID_GAME);
      await clickCard(game, 'stock');
      expect(notes).to.equal(0);
      await togglePreference(game, 'Sounds');
      await clickCard(game, 'stock');
      expect(notes).to.equal(1);
    } finally {
      OscillatorNode.prototype.start = start;
    }
  });
});

describe('seeds in the menu', () => {
  it('are shown as text, and copied', async () => {
    const seed = '<b>"bold"</b>';
    const game = await mount();
    game.newGame(seed);
    const copied: string[] = [];
    navigator.clipboard.writeText = async (text) => void copied.push(text);
    await press(game, 'Menu');
    await press(game, 'Copy').finally(() =>
      Reflect.deleteProperty(navigator.clipboard, 'writeText'),
    );
    await until(() => textOf(part(game, 'dialog')).includes('Copied'));
    const code = `threes-company:${JSON.stringify(seed)}`;
    expect([field(game, 'This deal').value, copied]).to.eql([code, [code]]);
  });

  it('can be typed, with letters that are keys elsewhere', async () => {
    const game = await mount();
    await openChooser(game);
    await press(game, 'Play');
    await keyboard.type(' dz w? ');
    await keyboard.press('Enter');
    await expectShown(game, toLayout(deal('threes-company', 'dz w?')));
    expect(dialogTitle(game)).to.equal('');
  });
});

describe('statistics', () => {
  it('count games, wins, streaks and bests for each variant', async () => {
    const game = await mount('variant="thumb-and-pouch" winnable');
    const { moves } = await solve(fromLayout(game.layout), { timeLimitMs: 30_000 });
    for (const move of moves) game.move(move);
    play(await arrange(game, LAST_CARD), 't0>f3');
    play(await arrange(game, MID_GAME), 's>w');
    game.newGame();
    const shown = await statistics(game);
    expect(shown).to.include({ Played: '3', Won: '2', Streak: '0', 'Best streak': '2' });
    expect(shown['Fewest moves']).to.equal(`${moves.length}`);
    expect(shown['Best time']).to.match(/^\d+:\d\d$/);
    game.variant = 'klondike';
    expect(await statistics(game)).to.include({ Played: '0', 'Best time': '–' });
  });

  it('add up across two tabs', async () => {
    const address = await Frame.serve(SCRIPT + tag());
    const tabs = [await Frame.at(address), await Frame.at(address)];
    for (const { game } of tabs) await arrange(game, LAST_CARD);
    for (const { game } of tabs) play(game, 't0>f3');
    expect(await statistics(tabs[1].game)).to.include({ Played: '2', Won: '2' });
  });

  it('are reset only after a question', async () => {
    const game = await mountAt(LAST_CARD);
    play(game, 't0>f3');
    await press(game, 'Menu');
    await press(game, 'Reset');
    await press(game, 'Cancel');
    expect(figures(game)).to.include({ Won: '1' });
    await press(game, 'Reset');
    await press(game, 'Reset');
    expect(figures(game)).to.include({ Played: '0', Won: '0' });
  });
});

describe('the games attribute', () => {
  async function offered(game: Game) {
    await settle(game);
    return [...part(game, 'dialog').querySelectorAll('[aria-current]')].map(nameOf);
  }

  it('lists the games that the menu offers', async () => {
    const game = await mount();
    await openChooser(game);
    expect(await offered(game)).to.eql([]);
    game.games = 'klondike deuces';
    expect(await offered(game)).to.eql(['Klondike', 'Deuces']);
    game.games = 'Thumb & Pouch, no-such-game, Forty Thieves, forty-thieves';
    expect(await offered(game)).to.eql(['Thumb and Pouch', 'Forty Thieves']);
    game.games = 'all';
    expect(await offered(game)).to.have.length(16);
    expect((await offered(game)).slice(0, 2)).to.eql(['Three’s Company', 'Thumb and Pouch']);
    const spiders = part(game, 'dialog').querySelectorAll('[aria-label="Spider family"] button');
    expect([...spiders].map(nameOf)).to.eql([
      'Spider, one suit',
      'Spider, two suits',
      'Spider, four suits',
    ]);
  });

  it('lets the player switch and come back, losing nothing', async () => {
    const game = await mount('games="all"');
    play(game, 's>w');
    const [heard, { layout }] = [watch(game), game];
    for (const name of ['Klondike', 'Three’s Company']) {
      await openChooser(game);
      await press(game, name);
    }
    await expectShown(game, layout);
    expect(heard.of('deal').map(({ variant, resumed }) => [variant, resumed])).to.eql([
      ['klondike', false],
      ['threes-company', true],
    ]);
  });
});

describe('the daily deal, once it is being played', () => {
  it('is returned to from the menu, not dealt again', async () => {
    const game = await mount('daily');
    game.move({ from: 'stock', to: 'waste', count: 1 });
    await press(game, 'Menu');
    await press(game, 'Daily deal');
    expect([dialogTitle(game), game.layout.waste.length]).to.eql(['', 1]);
  });
});
