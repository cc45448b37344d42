import { RANKS, SUIT_SIZE, type Card } from '../engine/cards.js';
import { placesOf, topCard, type Pile } from '../engine/piles.js';
import { countCards, countFaceDown, pilesOf } from '../engine/position.js';
import type { Move, OpenTabletop, Refusal, Ruleset, Tabletop } from '../engine/ruleset.js';
import { shuffled } from '../engine/shuffle.js';
import {
  allHome,
  buildsOn,
  paragraphs,
  runLength,
  usualTapMerit,
  type Building,
} from './common.js';

const COLUMN_SIZES = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
const FOUNDATIONS = 8;
const DEALS_FROM_STOCK = 5;
const ANY_SUIT: Building = { baseRank: 'A', build: 'any-suit' };
const SAME_SUIT: Building = { baseRank: 'A', build: 'same-suit' };

const spiders = new WeakSet<Ruleset>();

/** Whether `spider` made this very ruleset. A copy may have other rules. */
export function isSpider(ruleset: Ruleset): boolean {
  return spiders.has(ruleset);
}

function liftable(pile: Pile): number {
  return pile.kind === 'tableau' ? runLength(SAME_SUIT, pile) : 0;
}

function accepts(pile: Pile, card: Card): boolean {
  const top = topCard(pile);
  return pile.kind === 'tableau' && (!top || buildsOn(ANY_SUIT, card, top));
}

function joinsSuit(from: Pile, to: Pile, count: number): boolean {
  const top = topCard(to);
  return !!top && buildsOn(SAME_SUIT, from.pieces.at(-count)!.card, top);
}

function draw(table: Tabletop): Move | Refusal {
  const inStock = countCards(table, 'stock');
  const columns = pilesOf(table, 'tableau');
  if (!inStock) return { reason: 'stockEmpty' };
  const couldBeFilled = countCards(table, 'tableau') >= columns.length;
  if (couldBeFilled && columns.some(({ pieces }) => !pieces.length)) {
    return { reason: 'fillColumns' };
  }
  return { from: 'stock', to: 'tableau-0', count: Math.min(inStock, columns.length) };
}

function play(table: OpenTabletop, move: Move): void {
  if (move.from === 'stock') {
    for (const { id } of pilesOf(table, 'tableau').slice(0, move.count)) {
      table.carry({ from: 'stock', to: id, count: 1 });
    }
  } else {
    table.carry(move);
  }
  for (;;) {
    const complete = table.piles.find((pile) => liftable(pile) === SUIT_SIZE);
    if (!complete) return;
    const home = pilesOf(table, 'foundation').find(({ pieces }) => !pieces.length)!;
    table.carry({ from: complete.id, to: home.id, count: SUIT_SIZE }, 'one-by-one');
  }
}

/** Joins a run to its suit, or else takes one off the cards that it covers. */
function finishingMove(table: Tabletop): Move | undefined {
  const columns = pilesOf(table, 'tableau');
  const empty = columns.find(({ pieces }) => !pieces.length);
  let uncovering: Move | undefined;
  for (const from of columns) {
    const count = liftable(from);
    const to = count && columns.find((other) => joinsSuit(from, other, count));
    if (to) return { from: from.id, to: to.id, count };
    if (empty && count < from.pieces.length) uncovering ??= { from: from.id, to: empty.id, count };
  }
  return uncovering;
}

/** `suits` are the suits in play, each as often as makes two decks. */
export function spider(id: string, name: string, suits: string): Ruleset {
  const pack = [...suits.repeat(FOUNDATIONS / suits.length)].flatMap((suit) =>
    [...RANKS].map((rank) => rank + suit),
  );
  const ruleset = Object.freeze<Ruleset>({
    id,
    name,
    group: 'spider',
    pack,
    baseRank: 'A',
    places: [
      ...placesOf('stock'),
      ...placesOf('foundation', FOUNDATIONS, { wholeRuns: true }),
      ...placesOf('tableau', COLUMN_SIZES.length),
    ],
    alike: ['foundation', 'tableau'],
    // Each card from the stock can start a new run of thirteen.
    longestColumn: { down: COLUMN_SIZES[0] - 1, up: (1 + DEALS_FROM_STOCK) * SUIT_SIZE },
    scoring: ['scoreByRuns'],
    showsScore: true,
    isWellKnown: true,

    deal(seed) {
      const stock = shuffled(pack, seed);
      const columns = COLUMN_SIZES.map((size) => ({
        down: stock.splice(0, size - 1),
        up: stock.splice(0, 1),
      }));
      return [{ down: stock }, ...Array(FOUNDATIONS).fill({}), ...columns];
    },
    layoutFault: ({ kind, pieces }) =>
      kind === 'foundation' && pieces.length % SUIT_SIZE ? 'must be empty or complete' : undefined,

    liftable,
    whyNotLift: ({ kind }) => ({ reason: kind === 'foundation' ? 'staysHome' : 'notARun' }),
    accepts,
    whyNotPlace(_table, _from, { kind }) {
      if (kind === 'tableau') return undefined;
      return { reason: kind === 'foundation' ? 'wholeRunsOnly' : 'onlyFromStock' };
    },
    draw,
    play,

    isWon: allHome,
    progress: (table) => [countCards(table, 'foundation'), -countFaceDown(table)],
    tapMerit: (from, to, count) =>
      usualTapMerit(from, to, count) + Number(joinsSuit(from, to, count)),
    // Whole runs leave by themselves, and nothing else ever goes home.
    safeMove: () => undefined,
    finishingMove,
    firstScore: () => 500,
    scoreAfter(score, before, after) {
      const runs = (countCards(after, 'foundation') - countCards(before, 'foundation')) / SUIT_SIZE;
      return score - 1 + 100 * runs;
    },
    describe: () =>
      paragraphs(
        ['ruleGoalRuns'],
        ['ruleAnySuit', 'ruleSuitRuns'],
        ['ruleEmptyAny', 'ruleHidden'],
        ['ruleDealRow'],
      ),
  });
  spiders.add(ruleset);
  return ruleset;
}
