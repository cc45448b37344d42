import { DECK, valueOf, type Card } from '../../engine/cards.js';
import { countLiftable, redealsLeft } from '../../engine/moves.js';
import { placesOf, topCard, type Pile } from '../../engine/piles.js';
import { countCards } from '../../engine/position.js';
import type { Move, OpenTabletop, Ruleset, Tabletop } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import { paragraphs, turnStock, usualPlay } from '../common.js';
import { isCleared, overlappingRows, placeFault, rowFrom } from './spots.js';

const ROWS = 7;
const PAIR_TOTAL = 13;
const REDEALS = 2;
const HOME = 'foundation-0';

const PYRAMID = overlappingRows(
  Array.from({ length: ROWS }, (_, row) => rowFrom((ROWS - 1 - row) / 2, row + 1)),
);

/** The foundation takes a King alone. Any other pile takes the partner of its top card. */
function accepts(pile: Pile, card: Card): boolean {
  if (pile.id === HOME) return valueOf(card) === PAIR_TOTAL;
  const top = topCard(pile);
  return !!top && valueOf(top) + valueOf(card) === PAIR_TOTAL;
}

function play(table: OpenTabletop, move: Move): void {
  usualPlay(table, move);
  if (move.with) table.carry({ ...move, from: move.with });
  table.turnUp('stock');
}

/** A King pairs with nothing, so it is only ever in the way. */
function freeKing(table: Tabletop): Move | undefined {
  const from = table.piles.find((pile) => topCard(pile)?.[0] === 'K' && countLiftable(table, pile));
  return from && !isCleared(table) ? { from: from.id, to: HOME, count: 1 } : undefined;
}

export const pyramid = Object.freeze<Ruleset>({
  id: 'pyramid',
  name: 'Pyramid',
  group: 'short',
  pack: DECK,
  baseRank: 'K',
  places: [
    ...placesOf('stock', 1, { tap: 'play', showsTop: true }),
    ...placesOf('waste'),
    ...placesOf('foundation'),
    ...PYRAMID,
  ],
  alike: [],
  pairsGoTo: HOME,
  redeals: REDEALS,
  longestColumn: { down: 0, up: 1 },
  scoring: ['scoreByPyramid'],
  showsScore: true,
  isWellKnown: false,
  playsOnPick: true,
  example: { phrase: 'pairsExample', cards: ['8S', '5H', 'QD', 'AC', 'KS'] },

  deal(seed) {
    const pack = shuffled(DECK, seed);
    const places = pack.splice(0, PYRAMID.length).map((card) => ({ up: [card] }));
    return [{ up: pack.splice(-1), down: pack }, {}, {}, ...places];
  },
  layoutFault(pile, table) {
    if (pile.kind !== 'tableau') return undefined;
    return pile.hidden
      ? 'has a face-down card, which a pyramid never has'
      : placeFault(pile, table);
  },

  liftable: ({ id, pieces }) => Number(id !== HOME && pieces.length > 0),
  whyNotLift: ({ id }) => ({ reason: id === HOME ? 'staysHome' : 'covered' }),
  accepts,
  whyNotPlace: () => undefined,
  draw: turnStock,
  play,

  isWon: isCleared,
  progress: (table) => [countCards(table, 'foundation')],
  // The player names both cards of a pair.
  tapMerit: (_from, to) => Number(to.id === HOME),
  safeMove: freeKing,
  // The choice of pairs is the whole game, so it never finishes itself.
  finishingMove: () => undefined,
  scoreAfter(score, before, after) {
    const gone = countCards(before, 'tableau') - countCards(after, 'tableau');
    return score + 5 * gone + (gone && isCleared(after) ? 50 * redealsLeft(after) : 0);
  },
  describe: () =>
    paragraphs(
      ['ruleGoalPyramid'],
      ['rulePairs'],
      ['ruleFreeCards'],
      ['ruleDrawTop', { phrase: 'ruleRedeals', count: REDEALS }],
    ),
});
