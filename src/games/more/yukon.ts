import { DECK, heightOf, SUITS } from '../../engine/cards.js';
import { placesOf } from '../../engine/piles.js';
import { countCards, countFaceDown } from '../../engine/position.js';
import type { GameTitle, Ruleset } from '../../engine/ruleset.js';
import { shuffled } from '../../engine/shuffle.js';
import {
  allHome,
  BUILDING_PHRASES,
  emptyColumnRule,
  fitsPile,
  homeCounts,
  lowestMoveHome,
  paragraphs,
  usualPlay,
  usualScore,
  usualTapMerit,
  whyNotHome,
  type ColumnRules,
  type HomeCounts,
} from '../common.js';

const COLUMNS = 7;
const DEALT_FACE_UP = 5;
/** Any number of cards can be heaped on one column, but more than this seldom are. */
const LONG_COLUMN = 24;

const rulesByRuleset = new WeakMap<Ruleset, ColumnRules>();

/** Undefined unless this very ruleset is Yukon or extends it. A copy may have other rules. */
export function yukonRulesOf(ruleset: Ruleset): ColumnRules | undefined {
  return rulesByRuleset.get(ruleset);
}

/** Even a card that could go home may need holding, so as to carry off the cards that lie on it. */
export function isSafeHome({ build }: ColumnRules, height: number, home: HomeCounts): boolean {
  return build === 'same-suit' || Math.min(...home) >= height;
}

export function yukon(title: GameTitle, rules: ColumnRules): Ruleset {
  const ruleset = Object.freeze<Ruleset>({
    ...title,
    pack: DECK,
    baseRank: 'A',
    places: [...placesOf('foundation', SUITS.length), ...placesOf('tableau', COLUMNS)],
    alike: ['foundation', 'tableau'],
    longestColumn: { down: COLUMNS - 1, up: LONG_COLUMN },
    scoring: ['scoreByCards'],
    showsScore: false,
    isWellKnown: false,

    deal(seed) {
      const pack = shuffled(DECK, seed);
      const columns = Array.from({ length: COLUMNS }, (_, column) => ({
        down: pack.splice(0, column),
        up: pack.splice(0, column ? DEALT_FACE_UP : 1),
      }));
      return [...Array(SUITS.length).fill({}), ...columns];
    },

    liftable: ({ kind, pieces, hidden }) =>
      kind === 'tableau' ? pieces.length - hidden : Math.min(pieces.length, 1),
    whyNotLift: () => ({ reason: 'covered' }),
    accepts: (pile, card) => fitsPile(rules, pile, card),
    whyNotPlace: (_table, from, to, count) =>
      to.kind === 'foundation' ? whyNotHome(from, count) : undefined,
    play: usualPlay,

    isWon: allHome,
    progress: (table) => [countCards(table, 'foundation'), -countFaceDown(table)],
    tapMerit: usualTapMerit,
    safeMove: (table) =>
      lowestMoveHome(table, (card) => isSafeHome(rules, heightOf(card, 'A'), homeCounts(table))),
    finishingMove: lowestMoveHome,
    scoreAfter: usualScore,
    describe: () =>
      paragraphs(
        ['ruleGoal'],
        [BUILDING_PHRASES[rules.build], 'ruleAnyCardMoves'],
        [emptyColumnRule(rules), 'ruleHidden'],
        ['ruleTakeBack'],
      ),
  });
  rulesByRuleset.set(ruleset, rules);
  return ruleset;
}
