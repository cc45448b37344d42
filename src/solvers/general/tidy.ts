// A search wanders. This takes the detours out of its line, by trying the line without each one.

import type { Search } from '../search.js';
import {
  cellOf,
  FIRST_FOUNDATION,
  playOf,
  TALON,
  targetOf,
  type Board,
  type Play,
} from './board.js';
import type { Code } from './cards.js';

const HOME = -1;
const EMPTY_COLUMN = -2;

/** A card, or one of the two above. */
type Place = number;

/** A play told by its cards, so that it keeps its meaning when earlier plays change. */
type Step = [card: Code, place: Place];

/** What a card at this cell of a foundation or column lies on. */
function placeAt(board: Board, cell: number, pile: number): Place {
  if (pile < board.firstColumn) return HOME;
  return cell > board.start(pile) ? board.cells[cell - 1] : EMPTY_COLUMN;
}

/** The play that a step means here: null if the card is there already, undefined if illegal. */
function playFor(board: Board, [card, place]: Step): Play | null | undefined {
  const cell = board.cells.indexOf(card, board.start(TALON));
  if (cell < 0 || cell >= board.start(board.pileCount)) return undefined;
  const from = board.pileAt(cell);
  const current = from === TALON ? undefined : placeAt(board, cell, from);
  if (current === place) return null;
  const isRun = from !== TALON && cell + 1 < board.end(from);
  if (!board.canLift(cell, from) || (isRun && place === HOME)) return undefined;

  let fallback: Play | undefined;
  for (let to = FIRST_FOUNDATION; to < board.pileCount; to++) {
    const offered = placeAt(board, board.end(to), to);
    if (offered === current || !board.accepts(to, card)) continue;
    if (offered === place) return playOf(cell, to);
    // Another column may do as well as the one that the step names.
    if (offered !== HOME && place !== HOME) fallback ??= playOf(cell, to);
  }
  return fallback;
}

function stepOf(board: Board, play: Play): Step {
  const to = targetOf(play);
  return [board.cells[cellOf(play)], placeAt(board, board.end(to), to)];
}

/** Plays the steps out. If they win, returns them as they were really played. */
function tryOut(board: Board, steps: Step[]): Step[] | undefined {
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
export function* tidy(board: Board, plays: Play[]): Search<Play[]> {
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
