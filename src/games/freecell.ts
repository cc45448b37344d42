import { DECK, heightOf, isRed, RANKS, SUIT_SIZE, SUITS, type Card } from '../engine/cards.js';
import { placesOf, topCard, type Pile } from '../engine/piles.js';
import { countCards, pilesOf } from '../engine/position.js';
import type { Refusal, Ruleset, Tabletop } from '../engine/ruleset.js';
import { isDealNumber } from '../engine/seed.js';
import { shuffled } from '../engine/shuffle.js';
import {
  allHome,
  buildsOn,
  fitsFoundation,
  homeCounts,
  lowestMoveHome,
  runLength,
  usualScore,
  usualTapMerit,
  whyNotHome,
  type Building,
  type HomeCounts,
} from './common.js';

const CELLS = 4;
const COLUMNS = 8;
const BUILDING: Building = { baseRank: 'A', build: 'other-color' };
const NUMBERED_DEALS = 2 ** 31;

/** The cards of the deal that players know by this number, in the order of dealing. */
function numberedPack(number: number): Card[] {
  const pack = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  let state = number;
  return DECK.map(() => {
    state = (state * 214_013 + 2_531_011) % NUMBERED_DEALS;
    const index = (state >> 16) % pack.length;
    const card = pack[index];
    pack[index] = pack.at(-1)!;
    pack.pop();
    return card;
  });
}

function packFor(seed: string): Card[] {
  return isDealNumber(freecell, seed) ? numberedPack(Number(seed)) : shuffled(DECK, seed);
}

function accepts(pile: Pile, card: Card): boolean {
  if (pile.kind === 'foundation') return fitsFoundation('A', pile, card);
  const top = topCard(pile);
  return !top || (pile.kind === 'tableau' && buildsOn(BUILDING, card, top));
}

/** The longest run that could be moved to a column card by card. */
function roomFor(table: Tabletop, to: Pile): number {
  const spare = pilesOf(table, 'tableau').filter((pile) => pile !== to && !pile.pieces.length);
  return (CELLS - countCards(table, 'cell') + 1) * 2 ** spare.length;
}

function whyNotPlace(table: Tabletop, from: Pile, to: Pile, count: number): Refusal | undefined {
  if (to.kind === 'foundation') return whyNotHome(from, count);
  if (to.kind === 'cell') {
    if (from.kind === 'cell') return { reason: 'betweenCells' };
    return count + to.pieces.length > 1 ? { reason: 'cellHoldsOne' } : undefined;
  }
  // Where the run does not fit at all, that is the better thing to say.
  if (count === 1 || !accepts(to, from.pieces.at(-count)!.card)) return undefined;
  const room = roomFor(table, to);
  return count > room ? { reason: 'tooMany', count: room } : undefined;
}

/**
 * A card is of no use once both cards that it could hold are home. An Ace needs no holding.
 * `suits` is the order in which `suit` and `home` count the suits.
 */
export function isSafeHome(height: number, suit: number, home: HomeCounts, suits = SUITS): boolean {
  const isRedSuit = (index: number): boolean => isRed('A' + suits[index]);
  return (
    height < 2 ||
    home.every((count, other) => count >= height || isRedSuit(other) === isRedSuit(suit))
  );
}

export const freecell = Object.freeze<Ruleset>({
  id: 'freecell',
  name: 'FreeCell',
  group: 'freecell',
  pack: DECK,
  baseRank: 'A',
  places: [
    ...placesOf('cell', CELLS),
    ...placesOf('foundation', SUITS.length),
    ...placesOf('tableau', COLUMNS),
  ],
  longestColumn: { down: 0, up: Math.floor(DECK.length / COLUMNS) + SUIT_SIZE },
  scoring: ['scoreByFoundations'],
  showsScore: false,
  isWellKnown: true,
  lastDealNumber: NUMBERED_DEALS - 1,

  deal(seed) {
    const pack = packFor(seed);
    const columns = Array.from({ length: COLUMNS }, (_, column) => ({
      up: pack.filter((_card, index) => index % COLUMNS === column),
    }));
    return [...Array(CELLS + SUITS.length).fill({}), ...columns];
  },
  layoutFault({ kind, pieces, hidden }) {
    if (hidden) return 'has a face-down card, which this game never has';
    return kind === 'cell' && pieces.length > 1 ? 'holds more than one card' : undefined;
  },

  liftable: (pile) => (pile.kind === 'foundation' ? 0 : runLength(BUILDING, pile)),
  whyNotLift: ({ kind }) => ({ reason: kind === 'foundation' ? 'staysHome' : 'notARun' }),
  accepts,
  whyNotPlace,
  play: (table, move) => table.carry(move),

  isWon: allHome,
  progress: (table) => [countCards(table, 'foundation')],
  tapMerit: usualTapMerit,
  safeMove: (table) =>
    lowestMoveHome(table, (card) =>
      isSafeHome(heightOf(card, 'A'), SUITS.indexOf(card[1]), homeCounts(table)),
    ),
  finishingMove: lowestMoveHome,
  scoreAfter: usualScore,
  describe: () =>
    [
      ['ruleGoal', 'ruleStaysHome'],
      ['ruleOtherColor', 'ruleEmptyAny'],
      ['ruleCells'],
      ['ruleRunsByRoom'],
    ].map((phrases) => phrases.map((phrase) => ({ phrase }))),
});
