// Golf and TriPeaks: cards go onto the waste, each one rank above or below the last.

import { DECK, SUIT_SIZE, valueOf, type Card } from '../../engine/cards.js';
import { placesOf, topCard, type Place } from '../../engine/piles.js';
import { countCards, isCovered, pileOf, pilesOf } from '../../engine/position.js';
import type { DealtPile, Move, OpenTabletop, Ruleset, Tabletop } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import { paragraphs, turnStock } from '../common.js';
import { columnsInRow, isCleared, overlappingRows, placeFault, rowFrom } from './spots.js';

const GOLF_COLUMNS = 7;
const GOLF_ROWS = 5;

/** What sets the two games apart. */
interface Course extends Pick<
  Ruleset,
  'id' | 'name' | 'longestColumn' | 'layoutFault' | 'describe'
> {
  tableau: Place[];
  /** Whether King and Ace are neighbours. */
  wraps: boolean;
  /** Takes the tableau's cards off the front of the pack. */
  dealTableau(pack: Card[]): DealtPile[];
}

function play(table: OpenTabletop, move: Move): void {
  table.carry(move);
  for (const pile of pilesOf(table, 'tableau')) {
    if (pile.hidden && !isCovered(table, pile)) table.turnUp(pile.id);
  }
}

function playedInARow(table: Tabletop, start: Tabletop): number {
  const played = new Set(pilesOf(start, 'tableau').flatMap(({ pieces }) => pieces));
  return [...pileOf(table, 'waste').pieces].reverse().findIndex((piece) => !played.has(piece));
}

function upOrDown({ tableau, wraps, dealTableau, layoutFault, ...own }: Course): Ruleset {
  return Object.freeze<Ruleset>({
    ...own,
    group: 'short',
    pack: DECK,
    baseRank: 'A',
    places: [...placesOf('stock'), ...placesOf('waste', 1, { tap: 'pick' }), ...tableau],
    alike: tableau[0].role.coveredBy ? [] : ['tableau'],
    scoring: ['scoreByRow'],
    showsScore: true,
    isWellKnown: false,
    playsOnPick: true,
    example: {
      phrase: 'upOrDownExample',
      cards: wraps ? ['QS', 'KH', 'AC', '2D', 'AS'] : ['5S', '6H', '7C', '6D', '5C'],
    },

    deal(seed) {
      const pack = shuffled(DECK, seed);
      const places = dealTableau(pack);
      const waste = pack.splice(0, 1);
      return [{ down: pack }, { up: waste }, ...places];
    },
    layoutFault(pile, table) {
      if (pile.kind === 'tableau') return layoutFault!(pile, table);
      return pile.kind === 'waste' && !pile.pieces.length ? 'must hold a card' : undefined;
    },

    liftable: ({ kind, pieces, hidden }) => Number(kind === 'tableau' && pieces.length > hidden),
    whyNotLift: ({ kind }) => ({ reason: kind === 'waste' ? 'staysOnWaste' : 'covered' }),
    accepts(pile, card) {
      if (pile.kind !== 'waste') return false;
      const apart = Math.abs(valueOf(card) - valueOf(topCard(pile)!));
      return apart === 1 || (wraps && apart === SUIT_SIZE - 1);
    },
    whyNotPlace: (_table, _from, { kind }) =>
      kind === 'waste' ? undefined : { reason: 'onlyFromStock' },
    draw: turnStock,
    play,

    isWon: isCleared,
    progress: (table) => [-countCards(table, 'tableau')],
    tapMerit: () => 1,
    // Every card played changes what can follow it, and the order makes the score.
    safeMove: () => undefined,
    finishingMove: () => undefined,
    scoreAfter(score, before, after, start) {
      const wins = isCleared(after) && !isCleared(before);
      return score + playedInARow(after, start) + (wins ? 10 * countCards(after, 'stock') : 0);
    },
    playedInARow,
  });
}

export const golf = upOrDown({
  id: 'golf',
  name: 'Golf',
  tableau: columnsInRow(GOLF_COLUMNS),
  wraps: false,
  longestColumn: { down: 0, up: GOLF_ROWS },
  dealTableau(pack) {
    const cards = pack.splice(0, GOLF_COLUMNS * GOLF_ROWS);
    return Array.from({ length: GOLF_COLUMNS }, (_, column) => ({
      up: cards.filter((_card, index) => index % GOLF_COLUMNS === column),
    }));
  },
  layoutFault({ pieces, hidden }) {
    if (hidden) return 'has a face-down card, which this game never has';
    return pieces.length > GOLF_ROWS ? `holds more than ${GOLF_ROWS} cards` : undefined;
  },
  describe: () =>
    paragraphs(
      ['ruleGoalColumns'],
      ['ruleUpOrDown', 'ruleNoWrap'],
      ['ruleTurnToStart', 'ruleOnePass'],
    ),
});

const PEAKS = overlappingRows([
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  rowFrom(0.5, 9),
  rowFrom(0, 10),
]);

export const tripeaks = upOrDown({
  id: 'tripeaks',
  name: 'TriPeaks',
  tableau: PEAKS,
  wraps: true,
  longestColumn: { down: 1, up: 1 },
  dealTableau: (pack) =>
    PEAKS.map(({ role }) => ({ [role.coveredBy!.length ? 'down' : 'up']: pack.splice(0, 1) })),
  layoutFault: (pile, table) =>
    placeFault(pile, table) ??
    (isCovered(table, pile) && !pile.hidden ? 'is covered, so its card is face down' : undefined),
  describe: () =>
    paragraphs(
      ['ruleGoalPeaks', 'ruleHidden'],
      ['ruleUpOrDown', 'ruleWrap'],
      ['ruleTurnToStart', 'ruleOnePass'],
    ),
});
