import { move, type Sketch } from '../../support/arrange.js';
import { loadDeals } from '../../support/deals.js';
import type { Game } from './page.js';

export const MAIN_GAMES = ['threes-company', 'thumb-and-pouch'];

// The sketches are of Thumb and Pouch.

/** The 7 of spades has three places, the Ace can go home, and the fourth column ends in a run. */
export const MID_GAME: Sketch = {
  columns: ['2C 9D | 7S', '8H', 'KD | AH', '5C | 9S 8D 7C', '', 'QS', '4D | 8C'],
  waste: '3S JD',
  stock: '6D 5H 4S',
};

/** Won by `t0>f3`. */
export const LAST_CARD: Sketch = { columns: ['KS'], rest: 'home' };

/** Can finish itself in six moves. */
export const ALL_IN_ORDER: Sketch = { columns: ['KS QH', 'KH QS', 'KD', 'KC'], rest: 'home' };

/** No card can move, and the stock's one card changes nothing. */
export const LAST_TURN: Sketch = {
  columns: ['9C', '9D', '9H', '9S', '7C', '7D', '7H'],
  stock: '3D',
  rest: 'hidden',
};

export function play(game: Game, ...moves: string[]) {
  for (const text of moves) {
    if (!game.move(move(text))) throw new Error(`The move ${text} was refused.`);
  }
  return game;
}

/** The labelled deal with the shortest winning line. */
export async function shortestWin(variant: string) {
  const deals = (await loadDeals(variant)).filter(({ moves }) => moves.length);
  return deals.sort((a, b) => a.moves.length - b.moves.length)[0];
}
