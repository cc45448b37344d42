import { deal, fromLayout, toLayout, type Position } from '../../../src/engine.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { seededRandom } from '../../support/random-play.js';

/**
 * A layout with a few cards in the tableau and in the stock, in any pass. The others are out of
 * play, so the cards that are left need not pair off.
 */
export function clearingEndgame(game: string, seed: number): Position {
  const below = seededRandom(seed);
  const start = deal(game, seed);
  const layout = toLayout(start);
  const pack = shuffled(start.ruleset.pack, `endgame-${seed}`);
  // Few ranks make for many plays, and so for choices that matter.
  const ranks = game === 'pyramid' ? 'AQ2J67K' : 'A23JQK';
  const cards = pack.filter(([rank]) => ranks.includes(rank));
  const size = 4 + below(7);
  const tableau = layout.tableau.map((_, index) => {
    const up = cards.splice(0, game === 'golf' ? below(4) : Number(index < size));
    const isCovered = start.piles
      .find(({ id }) => id === `tableau-${index}`)!
      .role.coveredBy?.some((id) => Number(id.split('-')[1]) < size);
    return game === 'tripeaks' && isCovered ? { down: up, up: [] } : { down: [], up };
  });
  const stock = cards.splice(0, below(game === 'pyramid' ? 9 : 6));
  const waste = cards.splice(0, game === 'pyramid' ? below(6) : 1);
  const used = [...stock, ...waste, ...tableau.flatMap(({ down, up }) => [...down, ...up])];
  const rest = pack.filter((card) => !used.includes(card));
  return fromLayout(
    game === 'pyramid'
      ? { ...layout, tableau, stock, waste, foundations: [rest], redealsUsed: below(3) }
      : { ...layout, tableau, stock, waste: [...rest, ...waste] },
  );
}
