import { isGone, type Pile } from '../../../engine/piles.js';
import { isCovered, type Position } from '../../../engine/position.js';
import type { SpotTable } from '../spot-table.js';
import { desktop, sideways, upright } from './arrange.js';
import { spotStyles } from './styles.js';

function nearestFree(position: Position, { role: { spot } }: Pile): Pile {
  const distanceTo = ({ role }: Pile): number =>
    Math.hypot(role.spot!.x - spot!.x, (role.spot!.y - spot!.y) / 2);
  const free = position.piles.filter(
    (pile) => pile.role.spot && !isGone(pile) && !isCovered(position, pile),
  );
  return free.sort((a, b) => distanceTo(a) - distanceTo(b))[0] ?? position.piles[0];
}

export const SPOT_TABLE: SpotTable = {
  arrangers: { upright, sideways, desktop },
  styles: [spotStyles],
  nearestFree,
};
