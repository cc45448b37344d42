// A search wanders. This takes the detours out of its line, by trying the line without each one.

import type { Search } from '../search.js';
import type { Code } from './cards.js';
import {
  offsetOf,
  FIRST_FOUNDATION,
  HOME,
  playOf,
  TALON,
  targetOf,
  type PackedPiles,
  type Support,
  type Play,
} from './piles.js';

/** A play told by its cards, so that it keeps its meaning when earlier plays change. */
type CardPlay = [card: Code, support: Support];

/** The play that a card play means here: null if the card is there already, undefined if illegal. */
function playFor(board: PackedPiles, [card, support]: CardPlay): Play | null | undefined {
  const offset = board.bytes.indexOf(card, board.start(TALON));
  if (offset < 0 || offset >= board.start(board.pileCount)) return undefined;
  const from = board.pileAt(offset);
  const current = from === TALON ? undefined : board.supportAt(offset, from);
  if (current === support) return null;

  let fallback: Play | undefined;
  for (let to = FIRST_FOUNDATION; to < board.pileCount; to++) {
    const offered = board.supportAt(board.end(to), to);
    if (offered === current || !board.allows(offset, from, to)) continue;
    if (offered === support) return playOf(offset, to);
    // Another column may do as well as the one that the card play names.
    if (offered !== HOME && support !== HOME) fallback ??= playOf(offset, to);
  }
  return fallback;
}

function cardPlayOf(board: PackedPiles, play: Play): CardPlay {
  const to = targetOf(play);
  return [board.bytes[offsetOf(play)], board.supportAt(board.end(to), to)];
}

/** Plays the line out. If it wins, returns it as it was really played. */
function tryOut(board: PackedPiles, line: CardPlay[]): CardPlay[] | undefined {
  const played: CardPlay[] = [];
  for (const cardPlay of line) {
    const play = playFor(board, cardPlay);
    if (play) {
      played.push(cardPlayOf(board, play));
      board.make(play);
    } else if (play === undefined && cardPlay[1] === HOME) {
      return undefined;
    }
  }
  return board.cardsOut ? undefined : played;
}

/** A winning line from the board, in which no play can be left out or joined with a later one. */
export function* tidy(board: PackedPiles, plays: Play[]): Search<Play[]> {
  const { bytes } = board;
  const start = bytes.slice();
  let line = plays.map((play) => {
    const cardPlay = cardPlayOf(board, play);
    board.make(play);
    return cardPlay;
  });
  yield;

  // Each pass walks the line once. One cut can allow another further back, hence the next pass.
  for (let lastLength = Infinity; line.length < lastLength;) {
    lastLength = line.length;
    bytes.set(start);
    plays = [];
    while (plays.length < line.length) {
      const index = plays.length;
      const [card] = line[index];
      const play = playFor(board, line[index])!;
      const again = line.findIndex(([other], at) => at > index && other === card);
      let shorter: CardPlay[] | undefined;
      if (again > 0) {
        const here = bytes.slice();
        const rest = line.slice(index + 1);
        // Go straight to the card's next place, or else stay put until then.
        shorter = tryOut(board, [
          line[again],
          ...rest.filter((cardPlay) => cardPlay !== line[again]),
        ]);
        bytes.set(here);
        if (board.pileAt(offsetOf(play)) !== TALON) shorter ??= tryOut(board, rest);
        bytes.set(here);
        yield;
      }
      if (shorter) {
        line = [...line.slice(0, index), ...shorter];
      } else {
        plays.push(play);
        board.make(play);
      }
    }
  }
  return plays;
}
