import { usesStock } from '../../engine/moves.js';
import { pileOf, type Position } from '../../engine/position.js';
import type { Move } from '../../engine/ruleset.js';
import type { Advice } from '../../session/advice/advice.js';
import type { Game } from '../../session/play/game.js';
import type { Snapshot } from '../../session/snapshot.js';
import { nameRun } from '../text/formats.js';
import type { Words } from '../text/words.js';
import { dealsToColumns } from './narration.js';

type AdviceOf<Kind> = Extract<Advice, { kind: Kind }>;

/** Below this chance, or as far above certainty, a figure in tenths would mislead. */
const NEAR_CERTAINTY = 0.05;

function describeChoice(words: Words, position: Position, move: Move): string {
  if (usesStock(move)) return words.say(dealsToColumns(position, move) ? 'dealRow' : 'turnStock');
  const cards = nameRun(words, pileOf(position, move.from), move.count);
  return words.say('moved', { cards, pile: words.pile(pileOf(position, move.to)) });
}

function describeHint(words: Words, snapshot: Snapshot, hint: AdviceOf<'hint'>): string[] {
  if (!hint.move) return [words.say('noGuess')];
  const move = describeChoice(words, snapshot.game!.position, hint.move);
  const reason = hint.reason ? [words.table.reasons[hint.reason]] : [];
  return hint.verdict === 'unknown' && !snapshot.preferences.fairHints
    ? [words.say('guessMove', { move }), ...reason, words.say('fairStandIn')]
    : [words.say('hintMove', { move }), ...reason];
}

function describeLookBack(words: Words, game: Game, look: AdviceOf<'look-back'>): string[] {
  const { moveCount, better, certain, fairPlayerAgrees } = look;
  if (moveCount === undefined) return [words.say(certain ? 'neverWinnable' : 'noTurningPoint')];
  const [played, kept] = [game.moves[moveCount], better!].map((move) =>
    describeChoice(words, game.positions[moveCount], move),
  );
  return [
    words.say(certain ? 'losingMove' : 'doubtfulMove', { number: moveCount + 1, move: played }),
    words.say('betterMove', { move: kept }),
    words.say(fairPlayerAgrees ? 'badLuck' : 'avoidable'),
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

function describeOdds(words: Words, chance: number): string[] {
  const nearly = chance < NEAR_CERTAINTY ? 'oddsLow' : chance >= 1 - NEAR_CERTAINTY && 'oddsHigh';
  return [
    words.say(nearly || 'oddsTenths', { count: Math.round(chance * 10) }),
    words.say('oddsCaveat'),
  ];
}

export function describeAdvice(words: Words, snapshot: Snapshot, advice: Advice): string {
  const game = snapshot.game!;
  switch (advice.kind) {
    case 'hint':
      return describeHint(words, snapshot, advice).join(' ');
    case 'lost':
      return describeLoss(words, game, advice).join(' ');
    case 'look-back':
      return describeLookBack(words, game, advice).join(' ');
    case 'odds':
      return describeOdds(words, advice.chance).join(' ');
  }
}
