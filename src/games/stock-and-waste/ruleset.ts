// The family of Three's Company and Klondike, and of every game that a host defines.

import { DECK, heightOf, SUIT_SIZE, type Card } from '../../engine/cards.js';
import { redealsLeft, usesStock } from '../../engine/moves.js';
import { placesOf, topCard, type Pile } from '../../engine/piles.js';
import { countCards, countFaceDown, pilesOf } from '../../engine/position.js';
import type { DealtPile, Move, Refusal, Ruleset, Tabletop } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import {
  allHome,
  buildsOn,
  fitsFoundation,
  lowestMoveHome,
  runLength,
  usualScore,
  usualTapMerit,
  whyNotHome,
} from '../common.js';
import { describeRules } from './describe.js';
import type { Rules } from './rules.js';

interface StockAndWasteRuleset extends Ruleset {
  readonly rules: Rules;
}

/** The data behind a game that is known to be of this family. */
export function rulesOf({ ruleset }: Pick<Tabletop, 'ruleset'>): Rules {
  return (ruleset as StockAndWasteRuleset).rules;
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

/** Whether no win can need the card in a column. docs/solver.md has the proof. */
function isSafeHome(rules: Rules, table: Tabletop, card: Card, from: Pile): boolean {
  // Taking a card out of the waste regroups later turns of two or three.
  if (from.kind === 'waste' && rules.turn > 1) return false;
  const height = heightOf(card, rules.baseRank);
  const foundations = pilesOf(table, 'foundation');
  const ready = foundations.filter(
    (pile) => pile.pieces.length >= height && topCard(pile)?.[1] === card[1],
  );
  return (
    !height ||
    (ready.length === rules.decks &&
      (rules.build === 'same-suit' ||
        foundations.every((pile) => pile.pieces.length >= height - 1)))
  );
}

export function stockAndWaste(id: string, group: string, rules: Rules): Ruleset {
  const pack: Card[] = Array(rules.decks).fill(DECK).flat();
  const covered = Math.max(...rules.columns, 1) - 1;
  const down = rules.faceUp === 'last' ? covered : 0;
  const ruleset: StockAndWasteRuleset = {
    id,
    name: rules.name,
    family: 'stock-and-waste',
    group,
    rules,
    pack,
    baseRank: rules.baseRank,
    places: [
      ...placesOf('stock'),
      ...placesOf('waste', 1, { batch: rules.turn }),
      ...placesOf('foundation', rules.decks * 4),
      ...placesOf('tableau', rules.columns.length),
    ],
    redeals: rules.redeals === 'unlimited' ? Infinity : rules.redeals,
    longestColumn: { down, up: covered - down + SUIT_SIZE },
    scoring: 'scoreByCards',
    showsScore: false,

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
    safeMove: (table) =>
      lowestMoveHome(table, (card, from) => isSafeHome(rules, table, card, from)),
    finishingMove: lowestMoveHome,
    scoreAfter: usualScore,
    describe: () => describeRules(rules),
  };
  return ruleset;
}
