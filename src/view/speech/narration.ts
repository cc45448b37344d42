import { SUITS } from '../../engine/cards.js';
import { redealsLeft, usesStock } from '../../engine/moves.js';
import type { Move } from '../../engine/ruleset.js';
import type { Pile } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Advice } from '../../game/adviser.js';
import { Choices, type Objection, type Run } from '../../game/choices.js';
import type { Game } from '../../game/game.js';
import type { Words } from '../text/words.js';

function faceUpNames(words: Words, pile: Pile, most: number): string[] {
  return pile.pieces
    .slice(Math.max(pile.hidden, pile.pieces.length - most))
    .map(({ card }) => words.card(card));
}

export function describeRedeals(words: Words, position: Position): string {
  const count = redealsLeft(position);
  if (count === Infinity) return words.say('unlimitedRedeals');
  return words.say(count ? 'redealsLeft' : 'noRedeal', { count });
}

/** "Column 3, 5 cards, 2 face down" */
export function describePile(words: Words, position: Position, pile: Pile): string {
  const count = pile.pieces.length;
  const facts = [words.pile(pile), words.say(count ? 'cardCount' : 'empty', { count })];
  if (pile.kind === 'stock') facts.push(describeRedeals(words, position));
  else if (pile.hidden) facts.push(words.say('faceDownCount', { count: pile.hidden }));
  return facts.join(', ');
}

export function describePosition(words: Words, position: Position): string {
  const sentences = position.piles.map((pile) => {
    const cards = faceUpNames(words, pile, pile.kind === 'tableau' ? Infinity : 1);
    return `${describePile(words, position, pile)}${cards.length ? ': ' : ''}${cards.join(', ')}.`;
  });
  return sentences.join(' ');
}

/** "Column 3 (8 of clubs)" */
function describeTarget(words: Words, pile: Pile): string {
  return `${words.pile(pile)} (${faceUpNames(words, pile, 1)[0] ?? words.say('empty')})`;
}

export function describeTargets(words: Words, position: Position, run: Run): string {
  const source = pileOf(position, run.from);
  const piles = new Choices(position)
    .targetsOf(run)
    .map((id) => describeTarget(words, pileOf(position, id)));
  return piles.length
    ? words.say('targets', { cards: words.run(source, run.count), piles: words.either(piles) })
    : words.say('noMove', { card: words.card(source.pieces.at(-run.count)!.card) });
}

/** A move that has been made, with the card that it brought to light. */
export function describeMove(words: Words, move: Move, before: Position, after: Position): string {
  const source = pileOf(after, move.from);
  const target = pileOf(after, move.to);
  if (target.kind === 'stock') return words.say('redealt');
  if (source.kind === 'stock') {
    const cards = faceUpNames(words, target, move.count).join(', ');
    return words.say('turned', { cards, count: source.pieces.length });
  }
  const cards = words.run(pileOf(before, move.from), move.count);
  const moved = words.say('moved', { cards, pile: words.pile(target) });
  const [card] = faceUpNames(words, source, 1);
  return card ? `${moved} ${words.say('uncovered', { card })}` : moved;
}

export function describeUndo(words: Words, move: Move, after: Position): string {
  const undone = words.say('undone');
  if (usesStock(move)) return undone;
  const pile = pileOf(after, move.from);
  const cards = words.run(pile, move.count);
  return `${undone} ${words.say('moved', { cards, pile: words.pile(pile) })}`;
}

export function describeRefusal(words: Words, refusal: Objection): string {
  if (refusal.reason === 'samePile') return words.say('putBack');
  if (refusal.reason !== 'noFit') return words.say(refusal.reason, { count: refusal.count ?? 0 });
  const { wanted = [] } = refusal;
  if (!wanted.length) return words.say('nothingFits');
  if (wanted.length === SUITS.length) {
    return words.say('onlyRank', { rank: words.rank(wanted[0], 'anyOfRank') });
  }
  const suit = words.either(wanted.map((card) => words.table.suits[SUITS.indexOf(card[1])]));
  const cards = words.say('card', { rank: words.rank(wanted[0], 'ranks'), suit });
  return words.say('onlyCards', { cards });
}

export function describeAdvice(words: Words, game: Game, advice: Advice): string {
  const { verdict, move, wayBack } = advice;
  if (wayBack) {
    if (wayBack.moveCount === undefined)
      return words.say(wayBack.certain ? 'neverWinnable' : 'lost');
    const count = game.moveCount - wayBack.moveCount;
    return `${words.say('lost')} ${words.say('lostSince', { count })}`;
  }
  if (!move) return words.say('noGuess');
  const instruction = usesStock(move)
    ? words.say('turnStock')
    : words.say('moved', {
        cards: words.run(pileOf(game.position, move.from), move.count),
        pile: words.pile(pileOf(game.position, move.to)),
      });
  return words.say(verdict === 'winnable' ? 'hintMove' : 'guessMove', { move: instruction });
}
