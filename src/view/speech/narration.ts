import { SUITS } from '../../engine/cards.js';
import { usesStock } from '../../engine/moves.js';
import type { Pile, PileId } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Objection, Run } from '../../session/play/choices.js';
import { nameRun } from '../text/formats.js';
import type { Words } from '../text/words.js';
import { describePile } from './pile-text.js';

function faceUpNames(words: Words, pile: Pile, most: number): string[] {
  return pile.pieces
    .slice(Math.max(pile.hidden, pile.pieces.length - most))
    .map(({ card }) => words.card(card));
}

export function describePosition(words: Words, position: Position): string {
  const sentences = position.piles.map((pile) => {
    const cards = faceUpNames(words, pile, pile.role.fan === 'down' ? Infinity : 1);
    return `${describePile(words, position, pile)}${cards.length ? ': ' : ''}${cards.join(', ')}.`;
  });
  return sentences.join(' ');
}

/** "Column 3 (8 of clubs)" */
function describeTarget(words: Words, pile: Pile): string {
  return `${words.pile(pile)} (${faceUpNames(words, pile, 1)[0] ?? words.say('empty')})`;
}

export function describeTargets(
  words: Words,
  position: Position,
  run: Run,
  targets: PileId[],
): string {
  const source = pileOf(position, run.from);
  const piles = targets.map((id) => describeTarget(words, pileOf(position, id)));
  return piles.length
    ? words.say('targets', { cards: nameRun(words, source, run.count), piles: words.either(piles) })
    : words.say('noMove', { card: words.card(source.pieces.at(-run.count)!.card) });
}

/** Whether a press of the stock puts its cards on the columns, and not on a waste. */
export function dealsToColumns(position: Position, { to }: Move): boolean {
  return pileOf(position, to).role.area === 'columns';
}

function describeDraw(words: Words, move: Move, before: Position, after: Position): string {
  const source = pileOf(before, move.from);
  if (source.role.tap !== 'draw') return words.say('redealt');
  const cards = source.pieces
    .slice(-move.count)
    .map(({ card }) => words.card(card))
    .reverse();
  return words.say(dealsToColumns(before, move) ? 'dealtRow' : 'turned', {
    cards: cards.join(', '),
    count: pileOf(after, move.from).pieces.length,
  });
}

/** The piles that cards reached by themselves, as a completed run does. */
function describeFollowing(words: Words, move: Move, before: Position, after: Position): string[] {
  return after.piles
    .filter(({ id, role }, index) => {
      const grew = after.piles[index].pieces.length > before.piles[index].pieces.length;
      return grew && role.area === 'home' && id !== move.to;
    })
    .map((pile) => words.say('runComplete', { pile: words.pile(pile) }));
}

/** A move that has been made, with all that came of it. */
export function describeMove(words: Words, move: Move, before: Position, after: Position): string {
  const following = describeFollowing(words, move, before, after);
  if (usesStock(move)) return [describeDraw(words, move, before, after), ...following].join(' ');
  const cards = nameRun(words, pileOf(before, move.from), move.count);
  const moved = words.say('moved', { cards, pile: words.pile(pileOf(after, move.to)) });
  const uncovered = [move.from, ...(following.length ? [move.to] : [])]
    .flatMap((id) => faceUpNames(words, pileOf(after, id), 1))
    .map((card) => words.say('uncovered', { card }));
  return [moved, ...following, ...uncovered].join(' ');
}

/** `restored` is the position that the undo has brought back. */
export function describeUndo(words: Words, move: Move, restored: Position): string {
  const undone = words.say('undone');
  if (usesStock(move)) return undone;
  const pile = pileOf(restored, move.from);
  const cards = nameRun(words, pile, move.count);
  return `${undone} ${words.say('moved', { cards, pile: words.pile(pile) })}`;
}

export function describeObjection(words: Words, objection: Objection): string {
  const { reason, count = 0, wanted = [] } = objection;
  if (reason === 'samePile') return words.say('putBack');
  if (reason !== 'noFit') return words.say(reason, { count });
  if (!wanted.length) return words.say('nothingFits');
  if (wanted.length === SUITS.length) {
    return words.say('onlyRank', { rank: words.rank(wanted[0], 'anyOfRank') });
  }
  const suit = words.either(wanted.map((card) => words.table.suits[SUITS.indexOf(card[1])]));
  const cards = words.say('card', { rank: words.rank(wanted[0], 'ranks'), suit });
  return words.say('onlyCards', { cards });
}
