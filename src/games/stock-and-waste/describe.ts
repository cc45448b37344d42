import { rankAt, SUIT_SIZE } from '../../engine/cards.js';
import type { RuleSentence } from '../../engine/ruleset.js';
import type { Rules } from './rules.js';

const BUILDING: Record<Rules['build'], string> = {
  'same-suit': 'ruleSameSuit',
  'other-suit': 'ruleOtherSuit',
  'other-color': 'ruleOtherColor',
  'any-suit': 'ruleAnySuit',
};

function redealRule({ redeals }: Rules): RuleSentence {
  if (redeals === 'unlimited') return { phrase: 'ruleUnlimited' };
  return { phrase: redeals ? 'ruleRedeals' : 'ruleOnePass', count: redeals };
}

/** A game's rules in a few short paragraphs, worked out from its data. */
export function describeRules(rules: Rules): RuleSentence[][] {
  return [
    [{ phrase: 'ruleGoal' }],
    [{ phrase: BUILDING[rules.build] }, { phrase: rules.runsMove ? 'ruleRuns' : 'ruleSingles' }],
    [
      {
        phrase: rules.emptyColumn === 'any' ? 'ruleEmptyAny' : 'ruleEmptyHighest',
        rank: rankAt(SUIT_SIZE - 1, rules.baseRank),
      },
      ...(rules.faceUp === 'last' ? [{ phrase: 'ruleHidden' }] : []),
    ],
    [{ phrase: 'ruleTurn', count: rules.turn }, redealRule(rules)],
    [{ phrase: 'ruleTakeBack' }],
  ];
}
