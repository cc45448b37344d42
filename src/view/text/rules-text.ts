import { rankAt, SUIT_SIZE } from '../../engine/cards.js';
import type { Rules } from '../../engine/rules.js';
import type { Phrase, Words } from './words.js';

const BUILDING: Record<Rules['build'], Phrase> = {
  'same-suit': 'ruleSameSuit',
  'other-suit': 'ruleOtherSuit',
  'other-color': 'ruleOtherColor',
  'any-suit': 'ruleAnySuit',
};

function redealRule(words: Words, { redeals }: Rules): string {
  if (redeals === 'unlimited') return words.say('ruleUnlimited');
  return words.say(redeals ? 'ruleRedeals' : 'ruleOnePass', { count: redeals });
}

/** A game's rules in a few short paragraphs, worked out from its data. */
export function describeRules(words: Words, rules: Rules): string[] {
  const ranks = Array.from({ length: SUIT_SIZE }, (_, height) => rankAt(height, rules.baseRank));
  const order = ranks.map((rank) => words.rank(rank, 'rankSigns')).join(' ');
  const highest = words.rank(ranks.at(-1)!, 'anyOfRank');
  return [
    [words.say('ruleGoal', { order })],
    [words.say(BUILDING[rules.build]), words.say(rules.runsMove ? 'ruleRuns' : 'ruleSingles')],
    [
      words.say(rules.emptyColumn === 'any' ? 'ruleEmptyAny' : 'ruleEmptyHighest', {
        rank: highest,
      }),
      ...(rules.faceUp === 'last' ? [words.say('ruleHidden')] : []),
    ],
    [words.say('ruleTurn', { count: rules.turn }), redealRule(words, rules)],
    [words.say('ruleTakeBack')],
  ].map((sentences) => sentences.join(' '));
}
