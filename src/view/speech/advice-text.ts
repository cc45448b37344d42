import { usesStock } from '../../engine/moves.js';
import type { Pile } from '../../engine/piles.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Advice } from '../../session/advice/advice.js';
import type { Game } from '../../session/play/game.js';
import type { Snapshot } from '../../session/snapshot.js';
import type { Odds, Reason } from '../../solvers/coach/types.js';
import { nameRun } from '../text/formats.js';
import type { Words } from '../text/words.js';
import { dealsToColumns, describePair } from './narration.js';

type AdviceOf<Kind> = Extract<Advice, { kind: Kind }>;

/** Below this chance, or as far above certainty, a figure in tenths would mislead. */
const NEAR_CERTAINTY = 0.05;

/** Whether the cards' name leaves room for doubt about which cards are meant. */
function needsSource({ piles }: Position, source: Pile, count: number): boolean {
  const { id, card } = source.pieces.at(-count)!;
  const showsTwin = ({ kind, pieces, hidden }: Pile): boolean =>
    pieces
      .slice(kind === 'foundation' ? -1 : hidden)
      .some((other) => other.card === card && other.id !== id);
  return source.kind === 'foundation' || piles.some(showsTwin);
}

function describeChoice(words: Words, position: Position, move: Move): string {
  if (move.to === 'stock') return words.say('redeal');
  if (usesStock(move)) return words.say(dealsToColumns(position, move) ? 'dealRow' : 'turnStock');
  if (move.with) return describePair(words, position, move);
  const source = pileOf(position, move.from);
  return words.say(needsSource(position, source, move.count) ? 'movedFrom' : 'moved', {
    cards: nameRun(words, source, move.count),
    source: words.pile(source),
    pile: words.pile(pileOf(position, move.to)),
  });
}

function describeReason(words: Words, { aim, card }: Reason): string {
  const phrase = words.table.reasons[aim];
  return card ? words.fill(phrase, { card: words.card(card) }) : phrase;
}

function describeHint(words: Words, snapshot: Snapshot, hint: AdviceOf<'hint'>): string[] {
  const move = describeChoice(words, snapshot.game!.position, hint.move);
  const reason = hint.reason ? [describeReason(words, hint.reason)] : [];
  return hint.verdict === 'unknown' && !snapshot.preferences.fairHints
    ? [words.say('guessMove', { move }), ...reason, words.say('fairStandIn')]
    : [words.say('hintMove', { move }), ...reason];
}

/** A sentence for each of the two moves comes first. */
function describeLookBack(words: Words, game: Game, look: AdviceOf<'look-back'>): string[] {
  const { moveCount, better, certain, fairPlayerAgrees } = look;
  if (moveCount === undefined) return [words.say(certain ? 'neverWinnable' : 'noTurningPoint')];
  const [played, kept] = [game.moves[moveCount], better!].map((move) =>
    describeChoice(words, game.positions[moveCount], move),
  );
  return [
    words.say(certain ? 'losingMove' : 'doubtfulMove', { number: moveCount + 1, move: played }),
    words.say('betterMove', { move: kept }),
    ...(fairPlayerAgrees === undefined
      ? []
      : [words.say(fairPlayerAgrees ? 'badLuck' : 'avoidable')]),
  ];
}

function describeLoss(
  words: Words,
  game: Game,
  { moveCount, certain }: AdviceOf<'lost'>,
): string[] {
  if (moveCount === undefined) return [words.say(certain ? 'neverWinnable' : 'lost')];
  return [words.say('lost'), words.say('lostSince', { count: game.moveCount - moveCount })];
}

function describeOdds(words: Words, { wins, games, isExact }: Odds): string[] {
  if (isExact) {
    const phrase = wins === games ? 'oddsSure' : wins ? 'oddsExact' : 'oddsNone';
    return [words.say(phrase, { count: wins, total: games })];
  }
  const chance = wins / games;
  const nearly = chance < NEAR_CERTAINTY ? 'oddsLow' : chance >= 1 - NEAR_CERTAINTY && 'oddsHigh';
  return [
    words.say(nearly || 'oddsTenths', { count: Math.round(chance * 10) }),
    words.say('oddsCaveat'),
  ];
}

/** The sentences that give a piece of advice. */
export function describeAdvice(words: Words, snapshot: Snapshot, advice: Advice): string[] {
  const { game, stuck } = snapshot;
  switch (advice.kind) {
    case 'hint':
      return describeHint(words, snapshot, advice);
    case 'no-hint':
      return [words.say(stuck ? 'stuck' : 'noGuess')];
    case 'lost':
      return describeLoss(words, game!, advice);
    case 'look-back':
      return describeLookBack(words, game!, advice);
    case 'odds':
      return stuck ? [words.say('stuck'), words.say('lost')] : describeOdds(words, advice);
  }
}
