import { DECK, heightOf, RANKS, SUIT_SIZE, SUITS, type Card } from '../engine/cards.js';
import { placesOf, type Pile } from '../engine/piles.js';
import { countCards, pilesOf } from '../engine/position.js';
import type { Refusal, Ruleset, Tabletop } from '../engine/ruleset.js';
import { isDealNumber } from '../engine/seed.js';
import { shuffled } from '../engine/shuffle.js';
import {
  allHome,
  BUILDING_PHRASES,
  buildsOn,
  emptyColumnRule,
  fitsPile,
  homeCounts,
  lowestMoveHome,
  paragraphs,
  runLength,
  usualScore,
  usualTapMerit,
  whyNotHome,
  type ColumnRules,
  type HomeCounts,
} from './common.js';
import { checkOptions } from './rules.js';

/** Everything that sets one game with cells apart from another. */
export interface FreeCellRules extends ColumnRules {
  readonly name: string;
  readonly cells: number;
}

const COLUMNS = 8;
const NUMBERED_DEALS = 2 ** 31;

const rulesByRuleset = new WeakMap<Ruleset, FreeCellRules>();

/** Undefined unless this very ruleset is FreeCell or extends it. A copy may have other rules. */
export function freeCellRulesOf(ruleset: Ruleset): FreeCellRules | undefined {
  return rulesByRuleset.get(ruleset);
}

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

function accepts(rules: FreeCellRules, pile: Pile, card: Card): boolean {
  return pile.kind === 'cell' ? !pile.pieces.length : fitsPile(rules, pile, card);
}

/** The longest run that could be moved to a column card by card. */
function roomFor({ cells, emptyColumn }: FreeCellRules, table: Tabletop, to: Pile): number {
  // A column that takes only a King is no place to rest part of a run.
  const spare = pilesOf(table, 'tableau').filter(
    (pile) => emptyColumn === 'any' && pile !== to && !pile.pieces.length,
  );
  return (cells - countCards(table, 'cell') + 1) * 2 ** spare.length;
}

function whyNotPlace(
  rules: FreeCellRules,
  table: Tabletop,
  from: Pile,
  to: Pile,
  count: number,
): Refusal | undefined {
  if (to.kind === 'foundation') return whyNotHome(from, count);
  if (to.kind === 'cell') {
    if (from.kind === 'cell') return { reason: 'betweenCells' };
    return count + to.pieces.length > 1 ? { reason: 'cellHoldsOne' } : undefined;
  }
  // Where the run does not fit at all, that is the better thing to say.
  if (count === 1 || !accepts(rules, to, from.pieces.at(-count)!.card)) return undefined;
  const room = roomFor(rules, table, to);
  return count > room ? { reason: 'tooMany', count: room } : undefined;
}

/**
 * A card is of no use once all the cards that it could hold are home. An Ace needs no holding.
 * `suits` is the order in which `suit` and `home` count the suits.
 */
export function isSafeHome(
  rules: ColumnRules,
  height: number,
  suit: number,
  home: HomeCounts,
  suits = SUITS,
): boolean {
  const couldHold = (other: number): boolean =>
    buildsOn(rules, 'A' + suits[other], '2' + suits[suit]);
  return height < 2 || home.every((count, other) => count >= height || !couldHold(other));
}

function withCells(id: string, group: string, options: object): Ruleset {
  const checked = checkOptions(options, ['name', 'cells', 'build', 'emptyColumn']);
  const rules: FreeCellRules = { ...checked, baseRank: 'A' };
  const ruleset = Object.freeze<Ruleset>({
    id,
    name: rules.name,
    group,
    pack: DECK,
    baseRank: 'A',
    places: [
      ...placesOf('cell', rules.cells),
      ...placesOf('foundation', SUITS.length),
      ...placesOf('tableau', COLUMNS),
    ],
    alike: ['cell', 'foundation', 'tableau'],
    longestColumn: { down: 0, up: Math.floor(DECK.length / COLUMNS) + SUIT_SIZE },
    scoring: ['scoreByFoundations'],
    showsScore: false,
    isWellKnown: group !== 'host',
    lastDealNumber: NUMBERED_DEALS - 1,

    deal(seed) {
      const pack = packFor(seed);
      const columns = Array.from({ length: COLUMNS }, (_, column) => ({
        up: pack.filter((_card, index) => index % COLUMNS === column),
      }));
      return [...Array(rules.cells + SUITS.length).fill({}), ...columns];
    },
    layoutFault({ kind, pieces, hidden }) {
      if (hidden) return 'has a face-down card, which this game never has';
      return kind === 'cell' && pieces.length > 1 ? 'holds more than one card' : undefined;
    },

    liftable: (pile) => (pile.kind === 'foundation' ? 0 : runLength(rules, pile)),
    whyNotLift: ({ kind }) => ({ reason: kind === 'foundation' ? 'staysHome' : 'notARun' }),
    accepts: (pile, card) => accepts(rules, pile, card),
    whyNotPlace: (...move) => whyNotPlace(rules, ...move),
    play: (table, move) => table.carry(move),

    isWon: allHome,
    progress: (table) => [countCards(table, 'foundation')],
    tapMerit: usualTapMerit,
    safeMove: (table) =>
      lowestMoveHome(table, (card) =>
        isSafeHome(rules, heightOf(card, 'A'), SUITS.indexOf(card[1]), homeCounts(table)),
      ),
    finishingMove: lowestMoveHome,
    scoreAfter: usualScore,
    describe: () =>
      paragraphs(
        ['ruleGoal', 'ruleStaysHome'],
        [BUILDING_PHRASES[rules.build], emptyColumnRule(rules)],
        ['ruleCells'],
        [rules.emptyColumn === 'any' ? 'ruleRunsByRoom' : 'ruleRunsByCells'],
      ),
    extend: (hostId, changes) => withCells(hostId, 'host', { ...checked, ...changes }),
  });
  rulesByRuleset.set(ruleset, rules);
  return ruleset;
}

export const freecell = withCells('freecell', 'freecell', {
  name: 'FreeCell',
  cells: 4,
  build: 'other-color',
  emptyColumn: 'any',
});
