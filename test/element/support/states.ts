import { drag } from './gestures.js';
import { arrange, settle, until, type Game } from './page.js';
import { fill, has, part } from './parts.js';
import { ALL_IN_ORDER, LAST_CARD, LAST_TURN, MID_GAME, play, shortestWin } from './positions.js';
import { win } from './wins.js';

// Controls are found by part and place, so that these work in any language.

async function clickIn(game: Game, names: string, selector: string, index = 0) {
  await settle(game);
  await until(() => has(game, names), names);
  [...part(game, names).querySelectorAll<HTMLElement>(selector)].at(index)!.click();
  await settle(game);
}

async function getStuck(game: Game) {
  play(await arrange(game, LAST_TURN), 's>w');
  await until(() => has(game, 'notice'));
}

async function winDaily(game: Game, day: string) {
  game.day = day;
  await win(game);
}

const rulesOf = (variant: string) => (game: Game) => {
  game.variant = variant;
  game.showDialog('rules');
};

const WRITTEN = {
  variant: 'freecell',
  position: 'Foundations: H-K C-K D-K S-10 / KS JS / QS',
  moves: '{Three moves do it.} 1h {The Jack is first.} 2h 1h',
  moveLimit: 3,
};

const STATES: Record<string, (game: Game) => unknown> = {
  'a refusal': (game) => drag(game, 't0>t5'),
  'the rules': (game) => game.showDialog('rules'),
  'the rules of Three’s Company': rulesOf('threes-company'),
  'the rules of FreeCell': rulesOf('freecell'),
  'the rules of Spider': rulesOf('spider'),
  'the menu': (game) => game.showDialog('menu'),
  'the games, refusing a code': async (game) => {
    game.showDialog('menu');
    await clickIn(game, 'menu-dialog', '[data-shortcut^=choose]');
    await until(() => has(game, 'games-dialog'));
    fill(part(game, 'input') as HTMLInputElement, 'canfield:1');
    await clickIn(game, 'dialog', '.field button');
  },
  'the offer to bring a game back': (game) => part(game, 'new').click(),
  'the menu, with saved games': (game) => {
    for (const seed of ['1', '2', '3', '4']) {
      Object.assign(game, { variant: 'freecell', seed });
      game.move({ from: 'tableau-0', to: 'cell-0', count: 1 });
    }
    game.restart();
    game.showDialog('menu');
  },
  'the waste': (game) => game.showDialog('waste'),
  'the question before a reset': (game) => {
    game.showDialog('menu');
    return clickIn(game, 'menu-dialog', '[aria-haspopup]', -1);
  },
  'the question before “Show me”': async (game) => {
    await (await arrange(game, { columns: ['QS | KS'], rest: 'home' })).hint();
    await clickIn(game, 'board', '[part~=primary][aria-haspopup]');
  },
  'a hint': async (game) => (await arrange(game, ALL_IN_ORDER)).hint(),
  'the odds': async (game) => {
    (await arrange(game, ALL_IN_ORDER)).showDialog('menu');
    await clickIn(game, 'menu-dialog', '[data-shortcut=odds]');
    await until(() => has(game, 'notice'));
  },
  'the stuck notice': getStuck,
  'a look back': async (game) => {
    game.load((await shortestWin('threes-company')).layout);
    play(game, ...Array(20).fill('s>w'));
    await game.hint();
    await clickIn(game, 'notice', '.button', 1);
    await until(() => has(game, 'better-move'));
  },
  'a pause': (game) => part(game, 'pause').click(),
  'the offer of an unfinished game': async (game) => {
    game.seed = 'the page’s own';
    await until(() => has(game, 'tip'));
  },
  'the win panel': async (game) => play(await arrange(game, LAST_CARD), 't0>f3'),
  'the win panel of a daily deal': (game) => winDaily(game, '2025-09-10'),
  'the calendar': async (game) => {
    game.day = '2025-09-17';
    play(game, 's>w');
    game.showDialog('calendar');
  },
  'Pyramid, with its rules': rulesOf('pyramid'),
  'a run in TriPeaks': async (game) => {
    const peak = { columns: ['2S |', '', '', 'KS', 'AS'], stock: '9C', waste: 'QH' };
    play(await arrange(game, { ...peak, rest: 'waste' }, 'tripeaks'), 't3>w', 't4>w');
  },
  'Pyramid, with a hint': async (game) => {
    Object.assign(game, { variant: 'pyramid', seed: '1' });
    await game.hint();
  },
  'a replay': (game) => Object.assign(game, WRITTEN, { mode: 'replay' }).redo(),
  'a puzzle that is solved': (game) =>
    play(Object.assign(game, WRITTEN, { mode: 'puzzle' }), 't0>f3', 't1>f3', 't0>f3'),
  'a diagram': (game) => Object.assign(game, WRITTEN, { mode: 'diagram', moves: '1h {So.}' }),
  'an unknown game': (game) => (game.variant = 'canfield'),
};

const partNames = (game: Game) =>
  [...game.shadowRoot!.querySelectorAll('[part]:not([part~=card], [part~=card] *)')].flatMap(
    ({ part }) => [...part],
  );

async function reachMidGame(game: Game) {
  while (has(game, 'dialog')) await clickIn(game, 'dialog', '.close');
  Object.assign(game, {
    paused: false,
    seed: null,
    day: null,
    mode: 'play',
    position: null,
    moves: null,
  });
  play(await arrange(game, MID_GAME), 's>w');
  await settle(game);
}

/** Takes a new game through everything that it can show, and gives the name of each state. */
export async function* everyState(game: Game) {
  yield 'a first visit';
  await reachMidGame(game);
  const usual = partNames(game);
  yield 'mid-game';
  for (const [name, enter] of Object.entries(STATES)) {
    await reachMidGame(game);
    await enter(game);
    await settle(game);
    if (partNames(game).every((shown) => usual.includes(shown))) {
      throw new Error(`Nothing came up for ${name}.`);
    }
    yield name;
  }
}
