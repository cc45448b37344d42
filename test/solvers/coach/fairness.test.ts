import { expect } from 'chai';
import { deal, fromLayout, toLayout, type Position } from '../../../src/engine.js';
import { withPieces } from '../../../src/engine/piles.js';
import { Position as RawPosition } from '../../../src/engine/position.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { findOdds } from '../../../src/solvers/coach/index.js';
import { ALL_GAMES, playAtRandom } from '../../support/random-play.js';
import { scaled } from '../../support/scale.js';
import { randomEndgame } from '../endgames.js';
import { finish } from '../run.js';
import { adviceAt, followAdvice } from './follow.js';

/** The same sight with other cards behind it, and every piece numbered anew. */
function lookAlike(position: Position, seed: string): Position {
  const layout = toLayout(position);
  const secrets = layout.tableau.map(({ down }) => down);
  const shownOnStock = position.piles[0].role.showsTop ? layout.stock.splice(-1) : [];
  if (!layout.redealsUsed) secrets.push(layout.stock);
  const cards = shuffled(secrets.flat(), seed);
  for (const pile of secrets) pile.splice(0, pile.length, ...cards.splice(0, pile.length));
  layout.stock.push(...shownOnStock);
  const twin = fromLayout(layout);
  const ids = shuffled([...twin.ruleset.pack.keys()], seed);
  const piles = twin.piles.map((pile) => {
    const pieces = pile.pieces.map(({ id, card }) => ({ id: ids[id], card }));
    return withPieces(pile, pieces, pile.hidden);
  });
  return new RawPosition({ ...twin, piles });
}

describe('the fair player does not peek', () => {
  for (const game of ALL_GAMES) {
    it(`gives the same advice in ${game} however the unseen cards lie`, () => {
      const { asked } = followAdvice(deal(game, 'fair'));
      const aimless = playAtRandom(deal(game, 'aimless'), 120, 1).positions;
      const positions = [
        ...asked.filter((_, index) => index % 3 === 0).map(({ position }) => position),
        ...aimless.filter((_, index) => index % 30 === 0),
      ];
      positions.forEach((position, index) => {
        expect(adviceAt(lookAlike(position, `${index}`))).to.deep.equal(adviceAt(position));
      });
    });
  }

  it('gives the same advice and odds under random rules', () => {
    const chances = new Set<number>();
    for (let seed = 0; seed < scaled(100); seed++) {
      const position = randomEndgame(seed);
      const twin = lookAlike(position, `${seed}`);
      expect(adviceAt(twin), `endgame ${seed}`).to.deep.equal(adviceAt(position));
      // Odds are slow, so after the first two that differ they are asked for only now and then.
      if (chances.size > 1 && (seed % 10 || seed > 50)) continue;
      const odds = finish(findOdds(position));
      expect(finish(findOdds(twin)), `endgame ${seed}`).to.deep.equal(odds);
      chances.add(odds.wins / odds.games);
    }
    expect(chances.size).to.be.above(1);
  });

  it('gives the same odds in the middle of a game', () => {
    const { position } = followAdvice(deal('klondike-draw-three', 'odds')).asked[10];
    expect(finish(findOdds(lookAlike(position, 'x')))).to.deep.equal(finish(findOdds(position)));
  });
});
