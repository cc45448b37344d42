import { pilesOf, type Position } from '../../engine/position.js';
import { rulesOf } from '../../games/stock-and-waste/ruleset.js';

/** Whether runs move, and the face-up cards of every column are one run. No move changes that. */
export function hasOnlyRuns(position: Position): boolean {
  return (
    rulesOf(position).runsMove &&
    pilesOf(position, 'tableau').every(
      (column) => position.ruleset.liftable(column) === column.pieces.length - column.hidden,
    )
  );
}
