import { drag } from './gestures.js';
import { arrange, settle, until, type Game } from './page.js';
import { button, has } from './parts.js';
import { ALL_IN_ORDER, LAST_CARD, LAST_TURN, MID_GAME, play } from './positions.js';

const open = (name: string) => (game: Game) => button(game, name).click();

const STATES: Record<string, (game: Game) => unknown> = {
  'mid-game': () => {},
  'a refusal': (game) => drag(game, 't0>t5'),
  'the rules': open('Rules'),
  'the menu': open('Menu'),
  'the waste': open('See waste'),
  'a question': open('New game'),
  'a hint': async (game) => (await arrange(game, ALL_IN_ORDER)).hint(),
  'the stuck notice': async (game) => {
    play(await arrange(game, LAST_TURN), 's>w');
    await until(() => has(game, 'notice'));
  },
  'the win panel': async (game) => play(await arrange(game, LAST_CARD), 't0>f3'),
  'an unknown game': (game) => (game.variant = 'pyramid'),
};

/** Takes a game through everything that it can show, and gives the name of each state. */
export async function* everyState(game: Game) {
  for (const [name, enter] of Object.entries(STATES)) {
    play(await arrange(game, MID_GAME), 's>w');
    await settle(game);
    await enter(game);
    await settle(game);
    yield name;
  }
}
