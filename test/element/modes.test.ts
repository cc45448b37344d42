import { expect } from '@open-wc/testing';
import { isWon, replay } from '../../src/engine.js';
import { move } from '../support/arrange.js';
import { keyboard, mouse, pointOf } from '../support/input.js';
import { watch } from './support/events.js';
import { Frame, SCRIPT } from './support/frame.js';
import { drag, shifted, tap } from './support/gestures.js';
import { add, mount, ready, settle, tag, until, type Game } from './support/page.js';
import {
  buttonNames,
  click,
  dialogTitle,
  has,
  message,
  nameOf,
  openChooser,
  part,
  parts,
  press,
  textOf,
} from './support/parts.js';
import { play } from './support/positions.js';
import { boxOf, cardOn, expectShown } from './support/table.js';
import { win } from './support/wins.js';

const ENDING = 'variant="freecell" position="Foundations: H-K C-K D-K S-10 / KS JS / QS"';
const WIN = ['t0>f3', 't1>f3', 't0>f3'];

const stored = () => Object.keys(localStorage);
const progress = (game: Game) => textOf(part(game, 'move-count'));

async function reload(game: Game, attributes: string) {
  game.remove();
  await new Promise((resolve) => setTimeout(resolve));
  return mount(attributes);
}

/** Gives what the game copies while a button is pressed. */
async function copiedBy(game: Game, button: Element) {
  let copied = '';
  const writeText = async (text: string) => void (copied = text);
  Object.defineProperty(navigator, 'clipboard', { value: { writeText }, configurable: true });
  Object.defineProperty(navigator, 'share', { value: undefined, configurable: true });
  await click(game, button);
  await until(() => copied);
  return copied;
}

describe('a position in ordinary play', () => {
  it('outranks the seed, stores nothing until a move, resumes, and counts with no best', async () => {
    const attributes = `${ENDING} seed="1" moves="1h"`;
    let game = await mount(attributes);
    expect(game.state).to.include({ mode: 'play', moveCount: 1, seed: null });
    expect(stored()).to.eql([]);
    game = await reload(play(game, WIN[1]), attributes);
    const heard = watch(game);
    play(game, WIN[2]);
    expect(heard.of('win')[0]).to.include({ mode: 'play', moveCount: 3 });
    expect(game.statistics()).to.include({ won: 1, fewestMoves: 0 });
  });

  it('follows a change of the attribute, and gives way to a random deal without it', async () => {
    const game = play(await mount(ENDING), WIN[0]);
    game.position = 'KS QS';
    expect([game.layout.tableau[0].up, game.state.moveCount]).to.eql([['KS', 'QS'], 0]);
    game.position = null;
    expect(game.state.seed).to.be.a('string');
  });

  it('is taken by load(), and by the field when it is pasted', async () => {
    const game = await mount('variant="klondike" seed="1"');
    expect(() => game.load('KS 1X')).to.throw('Line 1');
    game.load('Game: freecell\nSeed: 1\nMoves: 5a');
    expect(game.state).to.include({ variant: 'freecell', seed: null, moveCount: 1 });

    await openChooser(game);
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'KS JS\r\nQS\r\n');
    part(game, 'input').dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, cancelable: true }),
    );
    await press(game, 'Play');
    expect(game.layout.tableau.slice(0, 2).map(({ up }) => up)).to.eql([['KS', 'JS'], ['QS']]);
    expect(JSON.stringify(game.exportData().saves)).not.to.contain('givenUpAt');
  });

  it('is told from a code in the field, which names a mistake and keeps the text', async () => {
    const game = await mount('variant="freecell" seed="1"');
    const enter = async (text: string) => {
      if (!has(game, 'input')) await openChooser(game);
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      (part(game, 'input') as HTMLInputElement).select();
      part(game, 'input').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      await press(game, 'Play');
    };
    await enter('KS JS\nQX');
    await until(() => textOf(part(game, 'dialog')).includes('Line 2: "QX" is not a card'));
    expect(game.state.seed).to.equal('1');
    await enter(':\n:\n: KS JS QS');
    expect(game.layout.tableau[2].up).to.eql(['KS', 'JS', 'QS']);
    await enter('Game: klondike\n# From a book\n(?) 3C\n4D');
    expect([game.state.variant, game.layout.tableau[1].up]).to.eql(['klondike', ['4D']]);
  });
});

describe('a mistake', () => {
  it('is named on the table and in game-error, until it is mended', async () => {
    const heard = watch(document);
    const game = await mount(`${ENDING} mode="replay" moves="1h 1h"`);
    expect(heard.of('game-error').map(({ code }) => code)).to.eql(['bad-moves']);
    expect(message(game)).to.equal(heard.of('game-error')[0].message).and.contain('Move 2, "1h"');
    game.moves = '1h';
    await expectShown(game);
    game.position = 'KS <img/src=x>';
    await settle(game);
    expect(message(game)).to.contain('Line 1');
    expect(stored()).to.eql([]);
  });

  it('in a puzzle may be a solution that does not win, or does not fit', async () => {
    expect(message(await mount(`${ENDING} mode="puzzle" move-limit="2" moves="1h"`))).to.contain(
      'takes 3 moves',
    );
    const blocked = 'variant="freecell" position="JS QS KS" mode="puzzle" moves="1a"';
    expect(message(await mount(blocked.replace('JS QS KS', 'TS JS QS KS')))).to.contain(
      'do not win',
    );
  });

  it('in mode or move-limit is reported, and passed over', async () => {
    const heard = watch(document);
    expect((await mount('mode="movie"')).state).to.include({ mode: 'play', status: 'ready' });
    expect(has(await mount(`${ENDING} mode=" Puzzle " move-limit="many"`), 'goal')).to.equal(true);
    expect(heard.of('game-error').map(({ code }) => code)).to.eql([
      'bad-attribute',
      'bad-attribute',
    ]);
  });
});

describe('a diagram', () => {
  it('is still, labelled, described, and only as tall as its cards', async () => {
    const heard = watch(document);
    const game = await mount('variant="freecell" mode="diagram" position="KS QH / JS" mark="21"');
    expect(parts(game, 'card').map(cardOn)).to.eql(['KS', 'QH', 'JS']);
    expect(
      parts(game, 'pile-label')
        .map(({ dataset }) => dataset.sign)
        .join(''),
    ).to.equal('abcdh12345678');
    expect(nameOf(part(game, 'diagram')))
      .to.contain('Column 1, 2 cards: King of spades, Queen of hearts.')
      .and.contain('Jack of spades → Column 1.');
    expect([has(game, 'arrow'), buttonNames(game), has(game, 'clock')]).to.eql([true, [], false]);
    expect(boxOf(game).bottom - boxOf(parts(game, 'card')[1]).bottom).to.be.within(0, 20);
    expect([game.move(move('t1>t0')), heard.of('game-error')]).to.eql([false, []]);
  });

  it('shows the position after its moves, with the last comment as text, and never wins', async () => {
    const heard = watch(document);
    const game = await mount(`${ENDING} mode="diagram" moves="1h 2h 1h {<b>Done</b>}"`);
    expect(textOf(part(game, 'comment'))).to.equal('<b>Done</b>');
    expect(parts(game, 'hinted').map(cardOn)).to.eql(['KS']);
    expect([game.state.mode, heard.of('win')]).to.eql(['diagram', []]);
  });

  it('twenty times over has fewer nodes than two games, and stores nothing', async () => {
    const nodesOf = async (markup: string) => {
      const games = await Promise.all(
        [...add(markup).querySelectorAll('solitaire-game')].map(ready),
      );
      return games.reduce((sum, game) => sum + game.shadowRoot!.querySelectorAll('*').length, 0);
    };
    const common = 'variant="freecell" seed="1" loading="eager"';
    const diagrams = await nodesOf(tag(`${common} mode="diagram"`).repeat(20));
    expect(stored()).to.eql([]);
    expect(diagrams).to.be.within(20 * 52, await nodesOf(tag(common).repeat(2)));
  });

  it('takes the page’s colours under blend, as does a game that follows it', async () => {
    const game = await mount(`${ENDING} mode="diagram" theme="blend" style="color: rgb(90, 0, 0)"`);
    const background = () =>
      getComputedStyle(part(game, 'board')).getPropertyValue('--page-background');
    await until(background);
    const before = background();
    game.mode = 'play';
    await settle(game);
    expect([has(game, 'diagram'), background()]).to.eql([false, before]);
  });

  it('can take the place of a game, which is then there to come back to', async () => {
    const game = play(await mount('variant="klondike" seed="1"'), 's>w');
    await tap(game, 'stock');
    game.mode = 'diagram';
    await settle(game);
    expect(has(game, 'diagram')).to.equal(true);
    game.mode = 'play';
    await expectShown(game);
    await drag(game, 't4>f0');
    expect(game.state.moveCount).to.equal(3);
  });
});

describe('a replay', () => {
  const REPLAY = `${ENDING} mode="replay" moves="1h {First.} 2h 1h"`;

  it('steps by buttons, keys, slider and list, and neither wins nor stores', async () => {
    const heard = watch(document);
    const game = await mount(REPLAY);
    const counts: number[] = [];
    const after = async (step: unknown) => {
      await step;
      await expectShown(game);
      counts.push(game.state.moveCount);
    };
    for (const name of ['next', 'last', 'previous', 'first'])
      await after(click(game, part(game, name)));
    for (const key of ['ArrowRight', 'End', 'ArrowLeft', 'Home']) await after(keyboard.press(key));
    await after(mouse.click(shifted(pointOf(part(game, 'slider')), 20, 0)));
    await after(click(game, part(game, 'move-list').querySelectorAll('button')[1]));
    expect(counts).to.eql([1, 3, 2, 0, 1, 3, 2, 0, 2, 1]);
    expect(textOf(part(game, 'move-list').querySelector('[aria-current]'))).to.contain(
      '1. Jack of spades → Foundation 4 First.',
    );
    expect([heard.of('win'), has(game, 'dialog'), stored()]).to.eql([[], false, []]);
  });

  it('plays to its end by itself', async () => {
    const game = await mount(REPLAY);
    await press(game, 'Play the moves');
    expect(nameOf(part(game, 'play'))).to.equal('Pause');
    await until(() => progress(game) === 'Move 3 of 3');
    expect(nameOf(part(game, 'play'))).to.equal('Play the moves');
  });

  it('is not changed by a stray move, nor by a line that the reader tries', async () => {
    const game = await mount(REPLAY);
    game.redo();
    await tap(game, 'tableau-1');
    expect([progress(game), game.move(move('t1>c0'))]).to.eql(['Move 1 of 3', false]);
    expect(() => game.newGame()).to.throw('shows a replay');

    await press(game, 'Play from here');
    expect([game.undo(), game.redo()]).to.eql([false, false]);
    await drag(game, 't1>c0');
    expect(game.layout.cells![0]).to.eql(['QS']);
    await press(game, 'Return');
    await expectShown(game);
    expect([progress(game), game.redo(), game.layout.cells![0]]).to.eql(['Move 1 of 3', true, []]);
  });

  it('works in a game whose places overlap', async () => {
    const game = await mount(
      'variant="pyramid" mode="replay" position="6S / 7S KS / Stock: 6H" moves="KS 7S+6H"',
    );
    await click(game, part(game, 'last'));
    await expectShown(game);
    expect(textOf(part(game, 'move-list'))).to.match(/2\. 7♠.? \+ 6♥/);
  });
});

describe('a puzzle', () => {
  const PUZZLE = `${ENDING} mode="puzzle" move-limit="3" auto-play`;

  it('counts down, fails, and is won at the next try, outside the statistics', async () => {
    const heard = watch(document);
    const game = await mount(PUZZLE);
    expect(textOf(part(game, 'goal'))).to.equal('Win in 3 moves');
    expect([stored(), game.state.canFinish, game.finish()]).to.eql([[], false, false]);
    await drag(game, 't1>c0');
    expect(textOf(part(game, 'moves-left'))).to.equal('2 moves left');
    await settle(play(game, 't0>f3', 'c0>f3'));
    expect(textOf(part(game, 'notice'))).to.contain('not won');
    expect(game.move(move('t0>f3'))).to.equal(false);

    await press(game, 'Retry', 'notice');
    await settle(play(game, ...WIN));
    const [won] = heard.of('win');
    expect(won).to.include({ mode: 'puzzle', moveCount: 3, assisted: false });
    expect(isWon(replay(won.record))).to.equal(true);
    expect([has(game, 'solved'), has(game, 'dialog'), game.statistics().played]).to.eql([
      true,
      false,
      0,
    ]);
    expect(stored()).to.have.length(1);
  });

  it('keeps its moves and its tick over a reload, unless storage is off', async () => {
    const heard = watch(document);
    let game = await reload(play(await mount(PUZZLE), WIN[0]), PUZZLE);
    expect(textOf(part(game, 'moves-left'))).to.equal('2 moves left');
    game = await reload(play(game, WIN[1], WIN[2]), PUZZLE);
    game.restart();
    game = await reload(game, PUZZLE);
    expect([has(game, 'solved'), game.state.moveCount, heard.of('win').length]).to.eql([
      true,
      0,
      1,
    ]);
    expect(has(await reload(game, `${PUZZLE} no-storage`), 'solved')).to.equal(false);
  });

  it('says when no move makes progress', async () => {
    const game = await mount(
      'variant="golf" mode="puzzle" position="8S / Stock: 2C / Waste: ... 7H"',
    );
    await tap(game, 'stock');
    await until(() => has(game, 'notice'));
    expect(textOf(part(game, 'notice'))).to.contain('No move makes progress.');
  });

  it('shows the writer’s solution, and then counts a win as assisted', async () => {
    const heard = watch(document);
    const game = play(await mount(`${PUZZLE} moves="1h {Mine.}"`), WIN[0]);
    await press(game, 'Solution');
    expect([progress(game), textOf(part(game, 'comment'))]).to.eql(['Move 0 of 3', 'Mine.']);
    await click(game, part(game, 'last'));
    await press(game, 'Back to puzzle');
    await expectShown(play(game, WIN[1], WIN[2]));
    expect(heard.of('win').map(({ assisted }) => assisted)).to.eql([true]);
  });

  it('shows the solver’s solution only if it fits the limit', async () => {
    const game = await mount(PUZZLE);
    await press(game, 'Solution');
    await until(() => has(game, 'move-list'));
    expect(progress(game)).to.equal('Move 0 of 3');
    game.moveLimit = 2;
    await press(game, 'Solution');
    await until(() => textOf(parts(game, 'notice')[0]).includes('no solution that fits'));
    await press(game, 'Close');
    expect(has(game, 'notice')).to.equal(false);
  });

  it('finds the one short way through a longer ending', async () => {
    const position = `Foundations: C-2 D-2 H-A S-6 C-2 D-2 H-K S-2 / Waste: AH 7S 2H 9S
      10S / 2H / JS / QS / 2S / AS / 8S / KS`;
    const game = await mount(
      `variant="threes-company" mode="puzzle" move-limit="13" position="${position}"`,
    );
    await press(game, 'Solution');
    await until(() => has(game, 'move-list'));
    expect(progress(game)).to.equal('Move 0 of 13');
  });
});

describe('a game that has been played', () => {
  it('is copied as text and as a tag that show the same cards', async () => {
    const game = play(await mount('variant="klondike" seed="1"'), 's>w', 't4>f0');
    const { layout } = game;
    await press(game, 'Menu');
    const copies: string[] = [];
    for (const button of part(game, 'dialog').querySelectorAll('.copy-row button')) {
      copies.push(await copiedBy(game, button));
    }
    expect(copies[2]).to.equal('Game: klondike\nSeed: 1\nMoves:\ns 5h');
    const [diagram, again] = [copies[1], copies[3]].map((markup) => add(markup).firstChild as Game);
    again.redo();
    again.redo();
    const other = await mount('no-storage');
    other.load(copies[0]);
    expect([diagram.layout, again.layout, other.layout]).to.eql([layout, layout, layout]);
  });

  it('can be watched again, and is then still won, once', async () => {
    const heard = watch(document);
    const game = await win(await mount('variant="thumb-and-pouch" seed="1"'));
    const record = game.save();
    await press(game, 'Watch again');
    await until(() => game.state.moveCount === 2);
    expect([game.state.mode, has(game, 'dialog')]).to.eql(['replay', false]);
    await click(game, part(game, 'last'));
    await click(game, part(game, 'first'));
    await press(game, 'Close');
    await expectShown(game);
    expect([dialogTitle(game), game.save(), game.state.mode]).to.eql(['You won!', record, 'play']);
    expect([heard.of('win').length, game.statistics().won]).to.eql([1, 1]);
  });

  it('gives a link that replays it for a friend, who can then play the deal', async () => {
    const markup = `${SCRIPT}${tag('deal-links')}`;
    const address = (await Frame.open(markup)).view.location.href;
    const game = await win(await mount(`variant="golf" seed="2" deal-links="${address}"`));
    const link = await copiedBy(
      game,
      [...part(game, 'dialog').querySelectorAll('button')].find(
        (each) => nameOf(each) === 'Share replay',
      )!,
    );
    localStorage.clear();

    const frame = await Frame.at(link);
    const friend = frame.game;
    expect(friend.state).to.include({ mode: 'replay', variant: 'golf', moveCount: 0 });
    expect(friend.save().undone).to.eql(game.save().moves);
    part(friend, 'primary').click();
    expect(friend.state).to.include({ mode: 'play', variant: 'golf', seed: game.state.seed });
    await frame.reload();
    expect(frame.game.state).to.include({ mode: 'play', variant: 'golf', seed: game.state.seed });

    const broken = (await Frame.at(link.replace('replay=', 'replay=aa'))).game;
    expect(message(broken)).to.contain('damaged');
  });
});
