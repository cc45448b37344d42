// One move as text, in both directions.

import { demand, quote } from '../../engine/checks.js';
import { moveOnto, stockMove, usesStock, whyIllegal } from '../../engine/moves.js';
import { topCard, type Pile } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import { placesNamed, signOf } from './pile-names.js';
import { cardIn, inPlayersWords } from './text.js';

const PILE = '(h[1-8]?|[\\da-gwxyz])';
/** Freecell Solver writes a count from 10 to 13 as a letter. */
const BETWEEN_PILES = new RegExp(`^${PILE}[->]?${PILE}(?:v(\\d{1,3}|[a-d]))?$`);

function demandLegal(position: Position, move: Move): Move {
  const cause = whyIllegal(position, move);
  demand(!cause, `${cause && inPlayersWords(cause, position.ruleset)}.`);
  return move;
}

/** The legal moves between two sets of piles, with the fewest cards first. */
function movesBetween(position: Position, sources: Pile[], targets: Pile[]): Move[] {
  return sources.flatMap((from) =>
    Array.from({ length: position.ruleset.liftable(from) }, (_, index) => index + 1)
      .flatMap((count) => targets.map(({ id }) => ({ from: from.id, to: id, count })))
      .filter((move) => !whyIllegal(position, move)),
  );
}

/** The move that best shows why none is legal: the one whose cards would fit, if any would. */
function likeliestMove({ ruleset }: Position, sources: Pile[], targets: Pile[]): Move {
  const from = sources.find(({ pieces }) => pieces.length) ?? sources[0];
  const suit = topCard(from)?.[1];
  const to =
    targets.find((pile) => topCard(pile)?.[1] === suit) ??
    targets.find((pile) => !topCard(pile)) ??
    targets[0];
  const faceUp = from.pieces.slice(from.hidden).reverse();
  const fitting =
    to.kind === 'tableau' &&
    to !== from &&
    faceUp.findIndex(({ card }) => ruleset.accepts(to, card));
  return { from: from.id, to: to.id, count: Math.max(0, Number(fitting)) + 1 };
}

function readBetweenPiles(position: Position, match: RegExpExecArray, takesMost: boolean): Move {
  const [word, fromName, toName, written] = match;
  const [sources, targets] = [fromName, toName].map((name) => {
    const piles = placesNamed(position.piles, name);
    demand(piles.length, `this game has no pile ${quote(name)}.`);
    return piles;
  });
  const count = written && parseInt(written, /\d/.test(written) ? 10 : 16);
  const moves = movesBetween(position, sources, targets).filter(
    (move) => !written || move.count === count,
  );
  if (!moves.length) {
    const move = likeliestMove(position, sources, targets);
    return demandLegal(position, written ? { ...move, count: count as number } : move);
  }
  const [first, last] = [moves[0], moves.at(-1)!];
  const cardOf = ({ from }: Move): string => topCard(pileOf(position, from))!;
  const nameOf = ({ from }: Move): string => `h${pileOf(position, from).index + 1}${toName}`;
  demand(
    moves.every((move) => cardOf(move) === cardOf(first)),
    `it could be ${moves.map((move) => `${nameOf(move)} for ${cardOf(move)}`).join(' or ')}.`,
  );
  if (first.count === last.count) return first;
  const isToEmpty = !pileOf(position, first.to).pieces.length;
  demand(isToEmpty, `it could be ${moves.map((move) => `${word}v${move.count}`).join(' or ')}.`);
  return takesMost ? last : first;
}

/** A card that has only one place to go, or a pair. */
function readCards(position: Position, cards: string[]): Move {
  const [from, other] = cards.map((card) => {
    const pile = position.piles.find(
      (each) => topCard(each) === card && each.hidden < each.pieces.length,
    );
    demand(pile, `${card} is not free.`);
    return pile.id;
  });
  const { pairsGoTo } = position.ruleset;
  demand(pairsGoTo || !other, 'this game has no pairs.');
  demand(other !== pairsGoTo || !other, `${cards[1]} is not free.`);
  return demandLegal(position, moveOnto(position, from, other ?? pairsGoTo ?? 'waste', 1));
}

/**
 * The move that a word in lower case stands for. With no count, the fewest cards that can go to an
 * empty column do so, or with `takesMost` the most.
 */
export function readMove(position: Position, word: string, takesMost = false): Move {
  if (word === 's') {
    const move = stockMove(position);
    demand(position.ruleset.draw, 'this game has no stock.');
    return move ?? demandLegal(position, { from: 'stock', to: 'waste', count: 1 });
  }
  const cards = word.split('+').map(cardIn);
  if (position.ruleset.playsOnPick && cards.length <= 2 && cards.every(Boolean)) {
    return readCards(position, cards as string[]);
  }
  const match = BETWEEN_PILES.exec(word);
  const examples = position.ruleset.pairsGoTo
    ? '7H+6S, KS or s'
    : position.ruleset.playsOnPick
      ? '7H or s'
      : '4h, 72 or 83v4';
  demand(match, `it is not a move such as ${examples}.`);
  return readBetweenPiles(position, match, takesMost);
}

/** The shortest word that `readMove` reads as just this legal move. */
export function writeMove(position: Position, move: Move): string {
  if (usesStock(move)) return 's';
  const [from, to] = [pileOf(position, move.from), pileOf(position, move.to)];
  if (move.with) return `${topCard(from)}+${topCard(pileOf(position, move.with))}`;
  if (position.ruleset.pairsGoTo || !signOf(from)) return topCard(from)!;

  const [sources, targets] = [from, to].map((pile) => placesNamed(position.piles, signOf(pile)!));
  const moves = movesBetween(position, sources, targets);
  const isOneOfSeveral = from.kind === 'foundation' && moves.length > 1;
  const isFurtherHome = to.kind === 'foundation' && moves[0].to !== to.id;
  const isInDoubt = moves.some(({ count }) => count !== move.count);
  const hasCount = to.pieces.length ? isInDoubt : move.count > 1;
  return [
    signOf(from),
    isOneOfSeveral ? from.index + 1 : '',
    signOf(to),
    isFurtherHome ? to.index + 1 : '',
    hasCount ? `v${move.count}` : '',
  ].join('');
}
