import { expect } from '@open-wc/testing';
import type { Rules } from '../../src/engine.js';
import { watch } from './support/events.js';
import { layoutFaults } from './support/fit.js';
import { Frame, SCRIPT, SCRIPT_PATH } from './support/frame.js';
import { clickCard, drag } from './support/gestures.js';
import { built, mount, settle, until } from './support/page.js';
import {
  buttonNames,
  dialogTitle,
  has,
  message,
  part,
  press,
  textOf,
  openChooser,
} from './support/parts.js';
import { play } from './support/positions.js';
import { expectShown } from './support/table.js';

const EASY: Rules = {
  name: 'Easy',
  decks: 1,
  baseRank: '7',
  foundations: 'empty',
  columns: [1, 1, 1, 1, 1, 1],
  faceUp: 'all',
  build: 'any-suit',
  runsMove: true,
  emptyColumn: 'any',
  turn: 2,
  redeals: 'unlimited',
};

describe('the worked example in the docs', () => {
  it('runs as printed, and is played to a win', async () => {
    const docs = await (await fetch('/docs/variants.md')).text();
    const blocks = [...docs.matchAll(/```html\n([^]*?)```/g)].map(([, code]) => code);
    const example = blocks.find((code) => code.includes('defineVariant('))!;
    const { game } = await Frame.open(example.replace('./solitaire-game.min.js', SCRIPT_PATH));
    const heard = watch(game);
    await press(game, 'Rules');
    expect(dialogTitle(game)).to.equal(example.match(/name: '(.*)'/)![1]);
    await press(game, 'Close');

    // The first numbered deal that the solver wins.
    let hint = await game.hint();
    for (let seed = 0; !seed || hint.verdict !== 'winnable'; seed++) {
      game.newGame(seed);
      hint = await game.hint();
    }
    for (let count = 0; hint.move; hint = await game.hint()) {
      const { move } = hint;
      if (count++ >= 10) game.move(move);
      else if ([move.from, move.to].includes('stock')) await clickCard(game, 'stock');
      else await drag(game, move);
    }
    expect(heard.of('win')).to.have.length(1);
    expect(heard.of('move').filter(({ cause }) => cause === 'player')).to.have.length(10);
    await expectShown(game);
  });
});

describe('a host’s own game', () => {
  it('starts in an element that named it before it was defined', async () => {
    const game = await mount('variant="Late Comer" games="all"');
    const heard = watch(game);
    expect(message(game)).to.contain('Late Comer');
    built.defineVariant('late-comer', { ...EASY, name: 'Late Comer' });
    await settle(game);
    expect(heard.of('deal').map(({ variant }) => variant)).to.eql(['late-comer']);
    await expectShown(game);
    await openChooser(game);
    expect(buttonNames(game, 'dialog')).to.include('Late Comer');
  });

  it('raises no error when it is defined by the script that adds the element', async () => {
    const heard = watch();
    const mounting = mount('variant="prompt"');
    await Promise.resolve();
    built.SolitaireGame.defineVariant('prompt', EASY);
    await mounting;
    expect(heard.names()).to.eql(['deal']);
  });

  it('resumes its save once it is defined', async () => {
    const frame = await Frame.open(`<solitaire-game variant="own"></solitaire-game>
      <script type="module">
        import { defineVariant } from '${SCRIPT_PATH}';
        window.define = () => defineVariant('own', ${JSON.stringify(EASY)});
      </script>`);
    const define = () => (frame.view.define as () => void)();
    define();
    play(frame.game, 's>w:2');
    const { layout } = frame.game;
    await frame.reload();
    define();
    await expectShown(frame.game, layout);
  });

  it('gets help from its rules, with its name kept as text', async () => {
    built.defineVariant('marked-up', { ...EASY, name: '<i>Sevens</i>' });
    const game = await mount('variant="marked-up"');
    await press(game, 'Rules');
    expect(textOf(part(game, 'dialog')))
      .to.contain('<i>Sevens</i>')
      .and.contain('7 8 9 10 J Q K A 2 3 4 5 6')
      .and.contain('whatever the suit')
      .and.contain('2 cards at a time');
  });

  const shapes: Record<string, Partial<Rules>> = {
    'one column': { columns: [3] },
    'thirteen columns': { columns: Array(13).fill(4) },
    'more foundations than columns': { decks: 2, columns: [0, 20, 40], faceUp: 'last' },
  };
  for (const [shape, rules] of Object.entries(shapes)) {
    it(`is laid out inside its box with ${shape}`, async () => {
      const id = shape.replaceAll(' ', '-');
      built.defineVariant(id, { ...EASY, ...rules });
      const game = await mount(`variant="${id}" seed="shape"`);
      for (let turn = 0; turn < 5; turn++) game.move({ from: 'stock', to: 'waste', count: 2 });
      await settle(game);
      for (const width of [320, 780, 1600]) {
        game.style.width = `${width}px`;
        expect(layoutFaults(game), `${width} px`).to.eql([]);
      }
    });
  }

  it('gets a daily deal from the solver, and says so while it looks', async () => {
    built.defineVariant('easy-daily', EASY);
    const game = await mount();
    Object.assign(game, { variant: 'easy-daily', daily: true });
    await game.updateComplete;
    expect(message(game)).to.equal('Looking for a winnable deal…');
    await until(() => has(game, 'card'));
    const other = await mount('variant="easy-daily" daily');
    await until(() => has(other, 'card'));
    expect(other.layout).to.eql(game.layout);
  });

  it('is refused, with the cause, when its rules cannot work', () => {
    const define = (id: string, rules: object) => () =>
      built.defineVariant(id, { ...EASY, ...rules });
    define('twice', { name: 'Twice' })();
    expect(define('twice', {})).to.throw('already taken');
    expect(define('greedy', { columns: [30, 30] })).to.throw('60 cards');
    expect(define('odd', { jokers: 2 })).to.throw('jokers');
  });
});

describe('a game that stands in for one of ours', () => {
  it('leaves alone a save that was played by our rules', async () => {
    const page = `${SCRIPT}<solitaire-game variant="klondike" seed="42"></solitaire-game>`;
    const ours = await Frame.open(page);
    play(ours.game, 's>w');
    const address = ours.view.location.href;

    const define = `<script type="module">import { defineVariant } from '${SCRIPT_PATH}';
      defineVariant('klondike', ${JSON.stringify(EASY)});</script>`;
    await ours.visit(await Frame.serve(define + page));
    expect(ours.game.layout.tableau).to.have.length(6);
    await ours.visit(address);
    expect(ours.game.state.moveCount).to.equal(1);
  });
});
