import { SUITS } from '../../engine/cards.js';
import { cardsMoved, usesStock } from '../../engine/moves.js';
import { isGone, type Pile, type PileId } from '../../engine/piles.js';
import { isCovered, pileOf, type Position } from '../../engine/position.js';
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
  const sentences = position.piles
    .filter((pile) => !isGone(pile))
    .map((pile) => {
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
  if (source.kind !== 'stock') return words.say('redealt');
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

/** "7 of clubs with 6 of hearts." */
export function describePair(words: Words, position: Position, move: Move): string {
  const [card, other] = cardsMoved(position, move).map((each) => words.card(each));
  return words.say('paired', { card, other });
}

/** The cards that a move has brought into view, or set free. */
function describeUncovered(
  words: Words,
  ids: PileId[],
  before: Position,
  after: Position,
): string[] {
  const isFreed = (pile: Pile): boolean => isCovered(before, pile) && !isCovered(after, pile);
  return [...ids.map((id) => pileOf(after, id)), ...after.piles.filter(isFreed)]
    .flatMap((pile) => faceUpNames(words, pile, 1))
    .map((card) => words.say('uncovered', { card }));
}

/** A move that has been made, with all that came of it. */
export function describeMove(words: Words, move: Move, before: Position, after: Position): string {
  const following = describeFollowing(words, move, before, after);
  const tell = (what: string, ...changed: PileId[]): string =>
    [what, ...following, ...describeUncovered(words, changed, before, after)].join(' ');
  if (usesStock(move)) return tell(describeDraw(words, move, before, after), 'stock');
  if (move.with) return tell(describePair(words, before, move), move.from, move.with);
  const cards = nameRun(words, pileOf(before, move.from), move.count);
  const moved = words.say('moved', { cards, pile: words.pile(pileOf(after, move.to)) });
  return tell(moved, move.from, ...(following.length ? [move.to] : []));
}

/** `restored` is the position that the undo has brought back. */
export function describeUndo(words: Words, move: Move, restored: Position): string {
  const returned = (id: PileId): string => {
    const pile = pileOf(restored, id);
    return words.say('moved', { cards: nameRun(words, pile, move.count), pile: words.pile(pile) });
  };
  const sources = usesStock(move) ? [] : [move.from, ...(move.with ? [move.with] : [])];
  return [words.say('undone'), ...sources.map(returned)].join(' ');
}

export function describeObjection(words: Words, objection: Objection): string {
  const { reason, count = 0, wanted = [] } = objection;
  if (reason === 'samePile') return words.say('putBack');
  if (reason !== 'noFit') return words.say(reason, { count });
  if (!wanted.length) return words.say('nothingFits');
  if (wanted.length % SUITS.length === 0) {
    const ranks = new Set(wanted.map((card) => words.rank(card, 'anyOfRank')));
    return words.say('onlyRank', { rank: words.either([...ranks]) });
  }
  const suit = words.either(wanted.map((card) => words.table.suits[SUITS.indexOf(card[1])]));
  const cards = words.say('card', { rank: words.rank(wanted[0], 'ranks'), suit });
  return words.say('onlyCards', { cards });
}
