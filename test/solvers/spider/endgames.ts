import { RANKS } from '../../../src/engine/cards.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import type { Position } from '../../../src/engine.js';
import { arrange } from '../../support/arrange.js';
import { seededRandom } from '../../support/random-play.js';

const GAMES = { 'spider-one-suit': 'SSSS', 'spider-two-suits': 'SHSH', spider: 'SHCD' };

/** Two to four runs, scattered over all ten columns and a stock of up to two deals. */
export function spiderEndgame(seed: number): Position {
  const below = seededRandom(seed);
  const [game, suits] = Object.entries(GAMES)[below(3)];
  const runs = [...suits.slice(below(3))].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const cards = shuffled(runs, `${seed}`);
  // Columns that end in odd ranks cannot build on each other, so many of these games are lost.
  const ends = cards.filter(([rank]) => 'A3579JK'.includes(rank)).slice(0, 7 + below(3));
  for (const card of ends) cards.splice(cards.indexOf(card), 1);
  const piles = [...ends, ...cards.splice(0, 10 - ends.length)].map((card) => [card]);
  const stock = cards.splice(0, [0, 0, 4, 10, 14][below(5)]);
  for (const card of cards) piles[below(10)].unshift(card);
  const columns = piles.map((up) => `${up.splice(0, below(up.length)).join(' ')}|${up.join(' ')}`);
  return arrange(game, { columns, stock: stock.join(' '), rest: 'home' });
}
