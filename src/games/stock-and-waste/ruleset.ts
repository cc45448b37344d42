// The family of Three's Company and Klondike, and of every game that a host defines.

import { DECK, heightOf, SUIT_SIZE, SUITS, type Card } from '../../engine/cards.js';
import { redealsLeft, usesStock } from '../../engine/moves.js';
import { placesOf, topCard, type Pile } from '../../engine/piles.js';
import { countCards, countFaceDown } from '../../engine/position.js';
import type { DealtPile, Move, Refusal, Ruleset, Tabletop } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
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
  type HomeCounts,
} from '../common.js';
import { describeRules } from './describe.js';
import { checkRules, type Rules } from './rules.js';

const rulesByRuleset = new WeakMap<Ruleset, Rules>();

/** Whether `stockAndWaste` made this very ruleset. A copy may have other rules than its data say. */
export function isStockAndWaste(ruleset: Ruleset): boolean {
  return rulesByRuleset.has(ruleset);
}

/** The data behind a game for which `isStockAndWaste` holds. */
export function rulesOf({ ruleset }: Pick<Tabletop, 'ruleset'>): Rules {
  return rulesByRuleset.get(ruleset)!;
}

function deal(rules: Rules, pack: readonly Card[], seed: string): DealtPile[] {
  const isBase = (card: Card): boolean => card[0] === rules.baseRank;
  const dealsHome = rules.foundations === 'dealt';
  const stock = shuffled(dealsHome ? pack.filter((card) => !isBase(card)) : pack, seed);
  const columns = rules.columns.map((size) => {
    const cards = stock.splice(0, size);
    return { down: rules.faceUp === 'last' ? cards.splice(0, size - 1) : [], up: cards };
  });
  const foundations = pack.filter(isBase).map((card) => ({ up: dealsHome ? [card] : [] }));
  return [{ down: stock }, {}, ...foundations, ...columns];
}

function accepts(rules: Rules, pile: Pile, card: Card): boolean {
  if (pile.kind === 'foundation') return fitsFoundation(rules.baseRank, pile, card);
  if (pile.kind !== 'tableau') return false;
  const top = topCard(pile);
  if (top) return buildsOn(rules, card, top);
  return rules.emptyColumn === 'any' || heightOf(card, rules.baseRank) === SUIT_SIZE - 1;
}

function draw(rules: Rules, table: Tabletop): Move | Refusal {
  const inStock = table.piles[0].pieces.length;
  const inWaste = table.piles[1].pieces.length;
  if (inStock) return { from: 'stock', to: 'waste', count: Math.min(inStock, rules.turn) };
  if (!inWaste) return { reason: 'stockEmpty' };
  if (!redealsLeft(table)) return { reason: 'stockSpent' };
  return { from: 'waste', to: 'stock', count: inWaste };
}

/**
 * Whether no win can need a card in a column, because whatever it could hold can go home too. With
 * two decks it must also leave its twin a foundation. docs/internals/solver-methods.md has the proof.
 */
export function isSafeHome(
  { build }: Rules,
  height: number,
  suit: number,
  home: HomeCounts,
): boolean {
  return (
    home[suit] >= height &&
    (build === 'same-suit' || Math.min(home[0], home[1], home[2], home[3]) >= height - 1)
  );
}

function safeMove(rules: Rules, table: Tabletop): Move | undefined {
  return lowestMoveHome(
    table,
    (card, from) =>
      // Taking a card out of the waste regroups later turns of two or three.
      (from.kind !== 'waste' || rules.turn === 1) &&
      isSafeHome(rules, heightOf(card, rules.baseRank), SUITS.indexOf(card[1]), homeCounts(table)),
  );
}

/** Throws, naming the cause, if the options cannot work. The solver relies on that check. */
export function stockAndWaste(
  id: string,
  group: string,
  options: Rules,
  { showsScore = false, isWellKnown = false } = {},
): Ruleset {
  const rules = checkRules(options);
  const pack: Card[] = Array(rules.decks).fill(DECK).flat();
  const covered = Math.max(...rules.columns, 1) - 1;
  const down = rules.faceUp === 'last' ? covered : 0;
  const ruleset = Object.freeze<Ruleset>({
    id,
    name: rules.name,
    group,
    pack,
    baseRank: rules.baseRank,
    places: [
      ...placesOf('stock'),
      ...placesOf('waste', 1, { batch: rules.turn, onePass: !rules.redeals }),
      ...placesOf('foundation', rules.decks * 4),
      ...placesOf('tableau', rules.columns.length),
    ],
    redeals: rules.redeals === 'unlimited' ? Infinity : rules.redeals,
    longestColumn: { down, up: covered - down + SUIT_SIZE },
    scoring: down
      ? ['scoreByCards']
      : ['scoreByFoundations', ...(rules.redeals ? ['scoreRedeal'] : [])],
    showsScore,
    isWellKnown,

    deal: (seed) => deal(rules, pack, seed),
    liftable: (pile) =>
      pile.kind === 'tableau' && rules.runsMove
        ? runLength(rules, pile)
        : Number(pile.pieces.length > pile.hidden),
    whyNotLift: ({ kind }) => ({
      reason: kind === 'tableau' && rules.runsMove ? 'notARun' : 'covered',
    }),
    accepts: (pile, card) => accepts(rules, pile, card),
    whyNotPlace(_table, from, to, count) {
      if (to.kind === 'foundation') return whyNotHome(from, count);
      return to.kind === 'tableau' ? undefined : { reason: 'onlyFromStock' };
    },
    draw: (table) => draw(rules, table),
    play(table, move) {
      table.carry(move, usesStock(move) ? 'one-by-one' : 'together');
      if (move.to === 'stock') table.redealsUsed++;
    },

    isWon: allHome,
    progress: (table) => [
      countCards(table, 'foundation'),
      -countFaceDown(table),
      -countCards(table, 'stock') - countCards(table, 'waste'),
    ],
    tapMerit: usualTapMerit,
    safeMove: (table) => safeMove(rules, table),
    finishingMove: lowestMoveHome,
    scoreAfter: usualScore,
    describe: () => describeRules(rules),
  });
  rulesByRuleset.set(ruleset, rules);
  return ruleset;
}
