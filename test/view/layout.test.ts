import { expect } from '@open-wc/testing';
import { arrange, built, mount, mountIn, settle, tag, type Game } from '../element/support/page.js';
import { has, part, parts, press, textOf, togglePreference } from '../element/support/parts.js';
import { ALL_IN_ORDER, LAST_CARD, play } from '../element/support/positions.js';
import { boxOf, cardOn, cardsIn, expectShown } from '../element/support/table.js';
import { isInside, overlaps, layoutFaults } from '../element/support/fit.js';
import { SCREENS } from '../element/support/strips.js';
import { keyboard, setViewport } from '../support/input.js';
import { GAMES } from '../support/random-play.js';

const LONGEST_COLUMNS = {
  'thumb-and-pouch': '2C 3C 4C 5C 6C 7C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS',
  'threes-company': '2S AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S',
  'forty-thieves': '2C 3C 4C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS',
};

function resize(game: Game, width: number, height?: number) {
  game.style.cssText = `width:${width}px;height:${height ? `${height}px` : 'auto'}`;
}

function turnStock(game: Game, times: number) {
  const count = game.variant === 'chinaman' ? 3 : 1;
  while (times--) play(game, `s>w:${count}`);
  return settle(game);
}

before(() => setViewport({ width: 1280, height: 900 }));

describe('the status line', () => {
  it('keeps the score while it offers to finish', async () => {
    const game = await arrange(await mount(), ALL_IN_ORDER, 'klondike');
    for (const [width, height] of [[320], [568, 320]]) {
      resize(game, width, height);
      expect(textOf(part(game, 'status'))).to.contain('Finish');
      expect(boxOf(part(game, 'score')).width, `${width}`).to.be.above(0);
    }
  });

  it('covers no control while it offers to show the way', async () => {
    const game = await mount('variant="thumb-and-pouch" seed="1"');
    expect((await game.hint()).verdict).to.equal('winnable');
    for (const [width, height] of [[320], [480, 300], [568, 320], [667, 320], [760]]) {
      resize(game, width, height);
      await settle(game);
      expect(textOf(part(game, 'status'))).to.contain('Show me');
      expect(layoutFaults(game), `${width}`).to.eql([]);
    }
  });
});

describe('every game lies inside its box', () => {
  const sizes = [
    [320],
    [414],
    [600],
    [768],
    [1024],
    [1600],
    [320, 420],
    [480, 300],
    [568, 320],
    [667, 320],
    [812, 292],
    [1600, 500],
    [500, 1100],
  ];
  for (const variant of GAMES) {
    it(`${variant}, from 320 to 1600 px, for either hand, at any height set`, async () => {
      const game = await mount(`variant="${variant}" seed="layout"`);
      await turnStock(game, variant === 'chinaman' ? 4 : 12);
      for (const hand of ['right', 'left']) {
        resize(game, 700);
        if (hand === 'left') await togglePreference(game, 'Left-handed layout');
        const stockIsLeft =
          boxOf(part(game, 'stock')).left < boxOf(part(game, 'foundation-0')).left;
        expect(stockIsLeft).to.equal(hand === 'right');
        for (const [width, height] of sizes) {
          resize(game, width, height);
          const board = boxOf(part(game, 'board'));
          expect([board.width, board.height]).to.eql([width, height ?? boxOf(game).height]);
          expect(layoutFaults(game), `${hand} hand, ${width} by ${height}`).to.eql([]);
        }
      }
    });
  }
});

describe('so does', () => {
  async function expectFitForEitherHand(game: Game) {
    for (const hand of ['right', 'left']) {
      resize(game, 700);
      if (hand === 'left') await togglePreference(game, 'Left-handed layout');
      if (hand === 'left') await togglePreference(game, 'Stock at the top when upright');
      for (const [width, height] of [[320], [812, 292], [568, 320], [600], ...SCREENS]) {
        resize(game, width, height);
        expect(layoutFaults(game), `${hand} hand, ${width} by ${height}`).to.eql([]);
      }
    }
  }

  for (const variant of ['freecell', 'spider', 'klondike', 'threes-company']) {
    it(variant, async () => expectFitForEitherHand(await mount(`variant="${variant}" seed="1"`)));
  }

  for (const [columns, decks, turn] of [
    [1, 1, 1],
    [3, 2, 3],
    [13, 1, 2],
    [13, 2, 1],
  ] as const) {
    it(`a host’s game of ${columns} columns and ${decks} decks`, async () => {
      const id = `fit-${columns}-${decks}`;
      built.defineVariant(id, {
        name: 'Own',
        decks,
        turn,
        columns: Array(columns).fill(2),
        baseRank: 'A',
        foundations: 'empty',
        faceUp: 'last',
        build: 'any-suit',
        runsMove: true,
        emptyColumn: 'any',
        redeals: 0,
      });
      const game = await mount(`variant="${id}" seed="1"`);
      play(game, ...Array(10).fill(`s>w:${turn}`));
      await settle(game);
      await expectFitForEitherHand(game);
    });
  }
});

describe('the layout', () => {
  const at = (game: Game, name: string) => boxOf(part(game, name));

  it('sideways gives the columns the whole height, between the foundations and the stock', async () => {
    const game = await mount('style="width:844px;height:390px"');
    const lefts = ['foundation-7', 'tableau-0', 'tableau-7', 'stock', 'toolbar'].map(
      (name) => at(game, name).left,
    );
    expect(lefts.toSorted((a, b) => a - b)).to.eql(lefts);
    expect(at(game, 'tableau-0').top - boxOf(game).top).to.be.below(6);
  });

  it('upright puts the stock and the waste just over the toolbar', async () => {
    const game = await mount('style="width:390px;height:844px"');
    for (const name of ['stock', 'waste']) {
      expect(at(game, 'toolbar').top - at(game, name).bottom).to.be.within(0, 12);
    }
  });

  it('upright puts Spider’s stock there too, and any stock at the top on request', async () => {
    const game = await mount('variant="spider" style="width:390px;height:844px"');
    expect(at(game, 'toolbar').top - at(game, 'stock').bottom).to.be.within(0, 12);
    await togglePreference(game, 'Stock at the top when upright');
    for (const variant of ['spider', 'klondike', 'threes-company']) {
      game.variant = variant;
      await settle(game);
      expect(at(game, 'stock').bottom, variant).to.be.below(at(game, 'tableau-0').top);
    }
  });

  it('upright spends spare height on taller cards and wider strips', async () => {
    const game = await mount('variant="freecell" style="width:390px;height:844px"');
    const [first, second] = cardsIn(game, 'tableau-0').map(boxOf);
    expect(first.height / first.width).to.be.above(1.7);
    expect(second.top - first.top).to.be.above(32);
  });

  it('on a desktop has the stock or the cells at the left and the foundations at the right, over the columns', async () => {
    const game = await mount('style="width:1200px;height:800px"');
    const over = {
      klondike: { stock: 0, waste: 1, 'foundation-0': 3, 'foundation-3': 6 },
      freecell: { 'cell-0': 0, 'cell-3': 3, 'foundation-0': 4, 'foundation-3': 7 },
      spider: { stock: 0, 'foundation-0': 2, 'foundation-7': 9 },
      'forty-thieves': { 'foundation-0': 2, 'foundation-7': 9 },
    };
    for (const [variant, piles] of Object.entries(over)) {
      game.variant = variant;
      await settle(game);
      for (const [pile, column] of Object.entries(piles)) {
        expect(at(game, pile).left, `${variant} ${pile}`).to.be.closeTo(
          at(game, `tableau-${column}`).left,
          0.5,
        );
      }
    }
  });

  it('is what the arrow keys follow', async () => {
    const game = await mount('variant="klondike" seed="1"');
    const trails: [width: number, height: number, keys: string, piles: string][] = [
      [390, 844, '7 Down Left Up', 'tableau-6 stock waste tableau-5'],
      [844, 390, '1 Left Down Right', 'tableau-0 foundation-0 foundation-1 tableau-0'],
      [844, 390, '7 Right Down Up Left', 'tableau-6 waste stock waste tableau-6'],
      [1200, 800, '1 Up Right Down', 'tableau-0 stock waste tableau-1'],
    ];
    part(game, 'stock').focus();
    for (const [width, height, keys, piles] of trails) {
      resize(game, width, height);
      const visited = [];
      for (const key of keys.split(' ')) {
        await keyboard.press(key.length > 1 ? `Arrow${key}` : key);
        await settle(game);
        visited.push((game.shadowRoot!.activeElement as HTMLElement).dataset.pile);
      }
      expect(visited.join(' ')).to.equal(piles);
    }
  });
});

describe('the height', () => {
  it('stays the same through play, dialogs, a win and a change of game', async () => {
    const game = await mount('style="width:360px"');
    const steps = [
      () => turnStock(game, 20),
      () => press(game, 'Rules'),
      () => arrange(game, { columns: [LONGEST_COLUMNS['thumb-and-pouch']] }),
      async () => play(await arrange(game, LAST_CARD), 't0>f3'),
      () => (game.variant = 'forty-thieves'),
      () => (game.variant = 'canfield'),
    ];
    const { height } = boxOf(game);
    for (const step of steps) {
      await step();
      await settle(game);
      expect(boxOf(game).height, `${step}`).to.equal(height);
    }
  });

  it('follows a maximum, a minimum, an aspect ratio or a parent', async () => {
    const heights = {
      [tag('style="max-height:400px"')]: 400,
      [tag('style="min-height:1000px"')]: 1000,
      [tag('style="width:600px;aspect-ratio:3/2;min-height:0"')]: 400,
      [`<div style="height:380px">${tag('style="height:100%"')}</div>`]: 380,
      [`<div style="display:grid;grid-template-rows:390px">${tag('style="min-height:0"')}</div>`]: 390,
    };
    for (const [markup, height] of Object.entries(heights)) {
      const game = await mountIn(markup.replace('<solitaire-game', '$& loading="eager"'));
      expect(
        [game, part(game, 'board')].map((node) => boxOf(node).height),
        markup,
      ).to.eql([height, height]);
    }
  });
});

describe('the longest possible column', () => {
  for (const [variant, column] of Object.entries(LONGEST_COLUMNS)) {
    it(`of ${variant} stays inside a short box, and covers no control`, async () => {
      const game = await arrange(await mount(), { columns: [column] }, variant);
      for (const [width, height] of [
        [320, 360],
        [640, 300],
        [1200, 400],
      ]) {
        resize(game, width, height);
        expect(layoutFaults(game), `${width} by ${height}`).to.eql([]);
        await expectShown(game);
      }
    });

    it(`of ${variant} shows every rank and suit at 320 px`, async () => {
      const game = await arrange(
        await mount('style="width:320px"'),
        { columns: [column] },
        variant,
      );
      const cards = cardsIn(game, 'tableau-0').filter((card) => card.part.contains('face-up'));
      expect(cards.length).to.be.at.least(13);
      for (const [index, card] of cards.slice(0, -1).entries()) {
        const [rank, suit] = ['rank', 'suit'].map((name) =>
          card.querySelector(`[part=card-${name}]`)!,
        );
        const coveredFrom = boxOf(cards[index + 1]).top;
        const fontSize = parseFloat(getComputedStyle(rank).fontSize);
        // Capitals and digits end at about this share of their line.
        const baseline = boxOf(rank).top + 0.85 * boxOf(rank).height;
        expect(fontSize, cardOn(card)).to.be.at.least(12);
        expect(boxOf(suit).width, cardOn(card)).to.be.at.least(10);
        expect(Math.max(baseline, boxOf(suit).bottom), cardOn(card)).to.be.at.most(coveredFrom + 1);
        expect(
          [isInside(rank, card), isInside(suit, card), overlaps(rank, suit)],
          cardOn(card),
        ).to.eql([true, true, false]);
      }
    });
  }
});

describe('on a phone', () => {
  it('the columns use the whole width', async () => {
    for (const variant of GAMES) {
      const game = await mount(`variant="${variant}" loading="eager" style="width:320px"`);
      const used = parts(game, 'tableau').reduce((sum, pile) => sum + boxOf(pile).width, 0);
      expect(used, variant).to.be.above(0.85 * 320);
    }
  });

  it('every control is at least 24 px each way', async () => {
    const game = await mount('variant="forty-thieves" games="all" style="width:320px"');
    await press(game, 'Menu');
    const small = [...parts(game, 'button'), ...parts(game, 'pile'), ...parts(game, 'checkbox')]
      .filter((node) => node.clientWidth)
      .filter((node) => Math.min(boxOf(node).width, boxOf(node).height) < 24)
      .map(({ part }) => part.value);
    expect(small).to.eql([]);
  });
});

describe('the table', () => {
  it('shows the last few waste cards, three at least, with each rank in view', async () => {
    for (const variant of ['threes-company', 'chinaman']) {
      const game = await mount(`variant="${variant}"`);
      await turnStock(game, 4);
      for (const width of [320, 1200]) {
        resize(game, width);
        const fan = cardsIn(game, 'waste').slice(-3);
        const hidden = [0, 1].filter((index) => {
          const rank = fan[index].querySelector('[part=card-rank]')!;
          return !isInside(rank, fan[index]) || overlaps(rank, fan[index + 1]);
        });
        expect(hidden, `${variant} at ${width}`).to.eql([]);
      }
    }
  });

  it('squares the waste where it comes round again, and counts it only where it does not', async () => {
    const game = await mount('variant="klondike"');
    await turnStock(game, 4);
    expect(new Set(cardsIn(game, 'waste').map((card) => boxOf(card).left)).size).to.equal(1);
    expect([has(game, 'waste-count'), has(game, 'redeals')]).to.eql([false, false]);
    game.variant = 'thumb-and-pouch';
    await settle(game);
    expect(has(game, 'waste-count'), 'on an empty waste').to.equal(false);
    await turnStock(game, 1);
    expect(has(game, 'waste-count')).to.equal(true);
  });

  it('marks empty foundations with their base rank', async () => {
    const game = await mount();
    const marks = [];
    for (const variant of ['threes-company', 'klondike', 'deuces', 'spider']) {
      await arrange(game, variant === 'spider' ? { columns: ['KS QS JS TS'] } : {}, variant);
      marks.push(textOf(part(game, 'foundation-0')));
    }
    expect(marks).to.eql(['3', 'A', '2', '']);
  });
});
