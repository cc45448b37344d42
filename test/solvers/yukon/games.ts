import { RANKS, SUITS } from '../../../src/engine/cards.js';
import { positionFrom } from '../../../src/engine/deal.js';
import type { Position } from '../../../src/engine/position.js';
import type { Ruleset } from '../../../src/engine/ruleset.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { yukon } from '../../../src/games/more/yukon.js';
import { seededRandom } from '../../support/random-play.js';

const BUILDS = ['other-color', 'same-suit', 'other-suit', 'any-suit'] as const;

/** Yukon under every choice of its options. None is added to the catalog. */
export const YUKON_GAMES = BUILDS.flatMap((build) =>
  (['highest', 'any'] as const).map((emptyColumn) => {
    const id = `yukon-${build}-${emptyColumn}`;
    return yukon({ id, name: id, group: 'host' }, { baseRank: 'A', build, emptyColumn });
  }),
);

/**
 * The highest cards of each suit are scattered over the columns, most of them face down, and the
 * others are home. Half of the positions have the very highest on top, so that many are lost.
 */
export function yukonEndgame(ruleset: Ruleset, seed: number): Position {
  const below = seededRandom(seed);
  const homes = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));
  const out = homes.flatMap((home) => home.splice(-2 - below(4 + (seed % 8))));
  const cards = shuffled(out, `${seed}`);
  const tops = cards.toSorted((a, b) => RANKS.indexOf(b[0]) - RANKS.indexOf(a[0]));
  const columns = Array.from({ length: 7 }, () => ({ down: [] as string[], up: [] as string[] }));
  const used = below(3) ? 7 : 1 + below(7);
  const ends = (below(2) ? tops : cards).slice(0, used);
  for (const card of cards.filter((each) => !ends.includes(each))) {
    columns[below(used)][below(8) ? 'down' : 'up'].push(card);
  }
  ends.forEach((card, column) => columns[column].up.push(card));
  return positionFrom(ruleset, [...homes.map((up) => ({ up })), ...columns]);
}
