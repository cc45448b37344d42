import { expect } from 'chai';
import { applyMove, legalMoves, type Move, type Position } from '../../src/engine.js';
import { TranspositionTable } from '../../src/solvers/best-first/transposition-table.js';
import type { PackedPiles, Play } from '../../src/solvers/best-first/piles.js';
import type { Guide } from '../../src/solvers/best-first/tree.js';
import { decide } from '../../src/solvers/decide.js';
import { limitSteps } from '../../src/solvers/steps.js';
import { bruteForce, keyOf } from './brute-force.js';
import { finish, wins } from './run.js';

/** Fails on a wrong verdict. Returns how many wins were replayed and losses confirmed. */
export function checkVerdicts(positions: Position[]) {
  const confirmed = { winnable: 0, unwinnable: 0 };
  positions.forEach((position, index) => {
    const solution = finish(limitSteps(decide(position), 3000));
    if (solution?.verdict === 'winnable') {
      expect(wins(position, solution.moves), `position ${index}`).to.equal(true);
      confirmed.winnable++;
    } else if (solution?.verdict === 'unwinnable') {
      const truth = bruteForce(position, 300);
      expect(truth, `position ${index}`).not.to.equal('winnable');
      if (truth === 'unwinnable') confirmed.unwinnable++;
    }
  });
  return confirmed;
}

/** Fails unless the queued plays lead to just the positions that the engine's legal moves do. */
export function checkPlays<Board extends PackedPiles & { moveOf(play: Play): Move }>(
  position: Position,
  pack: (position: Position) => Board,
  guideFor: (board: Board) => Guide,
) {
  const board = pack(position);
  const plays: Play[] = [];
  guideFor(board)((play) => plays.push(play), 0, 0);
  const keyAfter = (move: Move) => keyOf(applyMove(position, move));
  const reached = new Set(plays.map((play) => keyAfter(board.moveOf(play))));
  expect(reached).to.deep.equal(new Set(legalMoves(position).map(keyAfter)));

  for (const play of plays) {
    const notes = new TranspositionTable(4);
    const played = pack(position);
    notes.add(pack(applyMove(position, played.moveOf(play))));
    played.make(play);
    expect(notes.add(played), 'the board and the engine disagree').to.equal(false);
  }
}

/** Fails if the line still wins with one move left out, or with two moves of a run joined. */
export function checkTidy(position: Position, moves: Move[]) {
  expect(wins(position, moves)).to.equal(true);
  moves.forEach((first, index) => {
    if (first.from === 'stock' || first.to.startsWith('foundation')) return;
    const shortcuts = [moves.toSpliced(index, 1)];
    const { from, to, count } = moves[index + 1] ?? {};
    if (from === first.to && count === first.count) {
      shortcuts.push(moves.toSpliced(index, 2), moves.toSpliced(index, 2, { ...first, to }));
    }
    for (const shortcut of shortcuts) {
      expect(wins(position, shortcut), `move ${index}`).to.equal(false);
    }
  });
}
