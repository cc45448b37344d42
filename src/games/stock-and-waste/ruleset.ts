// The family of Three's Company and Klondike, and of most games that a host defines.

import { DECK, heightOf, SUIT_SIZE, SUITS, type Card } from '../../engine/cards.js';
import { placesOf } from '../../engine/piles.js';
import { countCards, countFaceDown } from '../../engine/position.js';
import type { DealtPile, Move, RuleSentence, Ruleset, Tabletop } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import {
  allHome,
  BUILDING_PHRASES,
  emptyColumnRule,
  fitsPile,
  homeCounts,
  lowestMoveHome,
  paragraphs,
  runLength,
  turnStock,
  usualPlay,
  usualScore,
  usualTapMerit,
  whyNotHome,
  type HomeCounts,
} from '../common.js';
import { checkRules, type Rules } from '../rules.js';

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

function describe(rules: Rules): RuleSentence[][] {
  const { redeals } = rules;
  return paragraphs(
    ['ruleGoal'],
    [BUILDING_PHRASES[rules.build], rules.runsMove ? 'ruleRuns' : 'ruleSingles'],
    [emptyColumnRule(rules), ...(rules.faceUp === 'last' ? ['ruleHidden'] : [])],
    [
      { phrase: 'ruleTurn', count: rules.turn },
      redeals === 'unlimited'
        ? 'ruleUnlimited'
        : { phrase: redeals ? 'ruleRedeals' : 'ruleOnePass', count: redeals },
    ],
    ['ruleTakeBack'],
  );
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

/** What a game of the family may settle for itself, since no solver depends on it. */
export type Traits = Partial<
  Pick<
    Ruleset,
    | 'shownId'
    | 'isWellKnown'
    | 'showsScore'
    | 'isForMoney'
    | 'scoring'
    | 'firstScore'
    | 'scoreAfter'
  >
>;

/** Throws, naming the cause, if the options cannot work. The solver relies on that check. */
export function stockAndWaste(
  id: string,
  group: string,
  options: object,
  traits: Traits = {},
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
    alike: ['foundation', 'tableau'],
    redeals: rules.redeals === 'unlimited' ? Infinity : rules.redeals,
    longestColumn: { down, up: covered - down + SUIT_SIZE },
    scoring: down
      ? ['scoreByCards']
      : ['scoreByFoundations', ...(rules.redeals ? ['scoreRedeal'] : [])],
    showsScore: false,
    isWellKnown: false,

    deal: (seed) => deal(rules, pack, seed),
    liftable: (pile) =>
      pile.kind === 'tableau' && rules.runsMove
        ? runLength(rules, pile)
        : Number(pile.pieces.length > pile.hidden),
    whyNotLift: ({ kind }) => ({
      reason: kind === 'tableau' && rules.runsMove ? 'notARun' : 'covered',
    }),
    accepts: (pile, card) => fitsPile(rules, pile, card),
    whyNotPlace(_table, from, to, count) {
      if (to.kind === 'foundation') return whyNotHome(from, count);
      return to.kind === 'tableau' ? undefined : { reason: 'onlyFromStock' };
    },
    draw: (table) => turnStock(table, rules.turn),
    play: usualPlay,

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
    describe: () => describe(rules),
    extend: (hostId, changes) =>
      stockAndWaste(
        hostId,
        'host',
        { ...rules, ...changes },
        { ...traits, shownId: undefined, isWellKnown: false },
      ),
    ...traits,
  });
  rulesByRuleset.set(ruleset, rules);
  return ruleset;
}
