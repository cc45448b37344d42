import { rankAt, SUIT_SIZE } from '../../../engine/cards.js';
import type { Ruleset, RuleSentence } from '../../../engine/ruleset.js';
import type { Phrase, Words } from '../../text/words.js';

/** The ranks of a foundation, from the first to the last. */
export function rankOrder({ baseRank }: Ruleset): string[] {
  return Array.from({ length: SUIT_SIZE }, (_, height) => rankAt(height, baseRank));
}

/** A game's rules in a few short paragraphs. */
export function describeRules(words: Words, ruleset: Ruleset): string[] {
  const order = rankOrder(ruleset).map((rank) => words.rank(rank, 'rankSigns'));
  const say = ({ phrase, count = 0, rank = ruleset.baseRank }: RuleSentence): string =>
    words.say(phrase as Phrase, {
      count,
      rank: words.rank(rank, 'anyOfRank'),
      // The order is easier to take in on one line.
      order: order.join('\u00a0'),
    });
  return ruleset.describe().map((sentences) => sentences.map(say).join(' '));
}
