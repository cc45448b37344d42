import { redealsLeft } from '../../engine/moves.js';
import type { Pile } from '../../engine/piles.js';
import type { Position } from '../../engine/position.js';
import type { Words } from '../text/words.js';

/** Empty in a game to which redeals do not apply. */
export function describeRedeals(words: Words, position: Position): string {
  if (position.ruleset.redeals === undefined) return '';
  const count = redealsLeft(position);
  if (count === Infinity) return words.say('unlimitedRedeals');
  return words.say(count ? 'redealsLeft' : 'noRedeal', { count });
}

/** "Column 3, 5 cards, 2 face down" */
export function describePile(words: Words, position: Position, pile: Pile): string {
  const count = pile.pieces.length;
  const facts = [words.pile(pile)];
  // A place that others can cover never has more than one card.
  if (!count || !pile.role.coveredBy)
    facts.push(words.say(count ? 'cardCount' : 'empty', { count }));
  if (pile.kind === 'stock') facts.push(describeRedeals(words, position));
  else if (pile.hidden) facts.push(words.say('faceDownCount', { count: pile.hidden }));
  return facts.filter(Boolean).join(', ');
}

/** "Jack of clubs, column 3, on 2 face down". A touch screen reader says nothing of its pile. */
export function describeCard(words: Words, pile: Pile, index: number, isCovered: boolean): string {
  const { pieces, hidden, role } = pile;
  const name = words.pile(pile);
  // Another language may keep the capital in the middle of a sentence.
  const facts = [
    words.card(pieces[index].card),
    words.language === 'en' ? name.toLowerCase() : name,
  ];
  if (index && role.area !== 'home') {
    const under =
      index === hidden
        ? words.say('faceDownCount', { count: hidden })
        : words.card(pieces[index - 1].card);
    facts.push(words.say('lyingOn', { under }));
  }
  if (isCovered) facts.push(words.say('isCovered'));
  return facts.join(', ');
}
