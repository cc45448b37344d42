import { rankAt, RANKS, SUITS } from '../../src/engine/cards.js';
import { defineVariant, fromLayout, type Position, type Rules } from '../../src/engine.js';
import { shuffled } from '../../src/engine/shuffle.js';
import { findRuleset } from '../../src/games/catalog.js';
import { rulesFor } from '../support/rules.js';
import { seededRandom } from '../support/random-play.js';

const RULE_SETS = 400;

/** A game with few columns, so that it is often lost, and every other option drawn at random. */
function randomVariant(number: number) {
  const id = `endgame-${number}`;
  const below = seededRandom(number + 1);
  const oneOf = <Choice>(...choices: Choice[]) => choices[below(choices.length)];
  if (!findRuleset(id)) {
    defineVariant(id, {
      name: id,
      decks: oneOf(1, 1, 2),
      baseRank: oneOf(...RANKS) as Rules['baseRank'],
      foundations: oneOf('empty', 'dealt'),
      columns: Array(oneOf(1, 2, 2, 3, 3, 4)).fill(1),
      faceUp: oneOf('last', 'all'),
      build: oneOf('same-suit', 'other-suit', 'other-color', 'any-suit'),
      runsMove: oneOf(true, true, false),
      emptyColumn: oneOf('any', 'highest'),
      turn: oneOf(1, 1, 2, 3),
      redeals: oneOf<Rules['redeals']>(0, 0, 1, 2, 'unlimited'),
    });
  }
  return { id, ...rulesFor(id) };
}

/** A position with 8 to 23 cards out, scattered over the stock, the waste and the columns. */
export function randomEndgame(seed: number): Position {
  const { id, decks, baseRank, columns, faceUp } = randomVariant(seed % RULE_SETS);
  const below = seededRandom(seed + RULE_SETS);
  const foundations = [...SUITS.repeat(decks)].map((suit) =>
    Array.from({ length: 13 }, (_, height) => rankAt(height, baseRank) + suit),
  );
  const cardsOut = Array.from({ length: 8 + below(16) }, () => {
    return foundations[below(foundations.length)].pop() ?? [];
  }).flat();

  const [stock, waste, ...piles]: string[][] = [0, 0, ...columns].map(() => []);
  for (const card of shuffled(cardsOut, `${seed}`)) {
    const places = [stock, stock, waste, ...piles];
    places[below(places.length)].push(card);
  }
  const tableau = piles.map((up) => ({
    down: faceUp === 'last' && up.length ? up.splice(0, below(up.length)) : [],
    up,
  }));
  return fromLayout({ variant: id, stock, waste, foundations, tableau });
}
