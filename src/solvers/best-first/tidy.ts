// A search wanders. This takes the detours out of its line, by trying the line without each one.

import type { Search } from '../search.js';
import type { Code } from './cards.js';
import {
  cellOf,
  FIRST_FOUNDATION,
  HOME,
  playOf,
  TALON,
  targetOf,
  type PackedPiles,
  type Place,
  type Play,
} from './piles.js';

/** A play told by its cards, so that it keeps its meaning when earlier plays change. */
type Step = [card: Code, place: Place];

/** The play that a step means here: null if the card is there already, undefined if illegal. */
function playFor(board: PackedPiles, [card, place]: Step): Play | null | undefined {
  const cell = board.cells.indexOf(card, board.start(TALON));
  if (cell < 0 || cell >= board.start(board.pileCount)) return undefined;
  const from = board.pileAt(cell);
  const current = from === TALON ? undefined : board.placeAt(cell, from);
  if (current === place) return null;

  let fallback: Play | undefined;
  for (let to = FIRST_FOUNDATION; to < board.pileCount; to++) {
    const offered = board.placeAt(board.end(to), to);
    if (offered === current || !board.allows(cell, from, to)) continue;
    if (offered === place) return playOf(cell, to);
    // Another column may do as well as the one that the step names.
    if (offered !== HOME && place !== HOME) fallback ??= playOf(cell, to);
  }
  return fallback;
}

function stepOf(board: PackedPiles, play: Play): Step {
  const to = targetOf(play);
  return [board.cells[cellOf(play)], board.placeAt(board.end(to), to)];
}

/** Plays the steps out. If they win, returns them as they were really played. */
function tryOut(board: PackedPiles, steps: Step[]): Step[] | undefined {
  const played: Step[] = [];
  for (const step of steps) {
    const play = playFor(board, step);
    if (play) {
      played.push(stepOf(board, play));
      board.make(play);
    } else if (play === undefined && step[1] === HOME) {
      return undefined;
    }
  }
  return board.cardsOut ? undefined : played;
}

/** A winning line from the board, in which no play can be left out or joined with a later one. */
export function* tidy(board: PackedPiles, plays: Play[]): Search<Play[]> {
  const { cells } = board;
  const start = cells.slice();
  let steps = plays.map((play) => {
    const step = stepOf(board, play);
    board.make(play);
    return step;
  });
  yield;

  // Each pass walks the line once. One cut can allow another further back, hence the next pass.
  for (let lastLength = Infinity; steps.length < lastLength;) {
    lastLength = steps.length;
    cells.set(start);
    plays = [];
    while (plays.length < steps.length) {
      const index = plays.length;
      const [card] = steps[index];
      const play = playFor(board, steps[index])!;
      const again = steps.findIndex(([other], at) => at > index && other === card);
      let shorter: Step[] | undefined;
      if (again > 0) {
        const here = cells.slice();
        const rest = steps.slice(index + 1);
        // Go straight to the card's next place, or else stay put until then.
        shorter = tryOut(board, [steps[again], ...rest.filter((step) => step !== steps[again])]);
        cells.set(here);
        if (board.pileAt(cellOf(play)) !== TALON) shorter ??= tryOut(board, rest);
        cells.set(here);
        yield;
      }
      if (shorter) {
        steps = [...steps.slice(0, index), ...shorter];
      } else {
        plays.push(play);
        board.make(play);
      }
    }
  }
  return plays;
}
