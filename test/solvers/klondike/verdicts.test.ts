import { expect } from 'chai';
import { deal, defineVariant, fromLayout, type Position, type Rules } from '../../../src/engine.js';
import { RANKS, SUITS } from '../../../src/engine/cards.js';
import { shuffled } from '../../../src/engine/shuffle.js';
import { findRuleset } from '../../../src/games/catalog.js';
import { decide } from '../../../src/solvers/decide.js';
import { EasierGame } from '../../../src/solvers/klondike/easier-game.js';
import { findSteps, fitsKlondike } from '../../../src/solvers/klondike/index.js';
import { toPlays } from '../../../src/solvers/klondike/line.js';
import { KlondikeTable } from '../../../src/solvers/klondike/table.js';
import { StockAndWasteBoard } from '../../../src/solvers/stock-and-waste/board.js';
import { toMoves } from '../../../src/solvers/stock-and-waste/line.js';
import { arrange } from '../../support/arrange.js';
import { playAtRandom, seededRandom } from '../../support/random-play.js';
import { rulesFor } from '../../support/rules.js';
import { SCALE, scaled } from '../../support/scale.js';
import { bruteForce } from '../brute-force.js';
import { finish, wins } from '../run.js';

/** Klondike with few columns, so that it is often lost, and a few moves into its last 12 to 27 cards. */
function smallKlondike(seed: number): Position {
  const below = seededRandom(seed + 1);
  const [columns, turn] = [2 + below(3), 1 + below(3)];
  const redeals = ([0, 1, 2, 'unlimited', 'unlimited'] as Rules['redeals'][])[below(5)];
  const variant = `small-klondike-${columns}-${turn}-${redeals}`;
  if (!findRuleset(variant)) {
    defineVariant(variant, {
      ...rulesFor('klondike'),
      columns: Array(columns).fill(1),
      turn,
      redeals,
    });
  }
  const foundations = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));
  const cardsOut = Array.from({ length: 12 + below(16) }, () => foundations[below(4)].pop() ?? []);
  const [stock, ...piles]: string[][] = Array.from({ length: columns + 1 }, () => []);
  for (const card of shuffled(cardsOut.flat(), `${seed}`)) {
    (below(2) ? stock : piles[below(columns)]).push(card);
  }
  const tableau = piles.map((down) => ({ down, up: down.splice(-1) }));
  const start = fromLayout({ variant, stock, waste: [], foundations, tableau });
  return playAtRandom(start, below(12), seed).positions.at(-1)!;
}

describe('the solver for Klondike', () => {
  it('wins small endgames with a legal line, or loses those that brute force loses', () => {
    const confirmed = { won: 0, lost: 0, lostInEasierGame: 0 };
    for (let seed = 0; seed < scaled(3000); seed++) {
      const position = smallKlondike(seed);
      const board = () => new StockAndWasteBoard(position);
      expect(fitsKlondike(position), `endgame ${seed}`).to.equal(true);
      const steps = finish(findSteps(position))!;
      if (steps !== 'lost') {
        const moves = toMoves(position, toPlays(board(), steps));
        expect(wins(position, moves), `endgame ${seed}`).to.equal(true);
        confirmed.won++;
        continue;
      }
      const truth = bruteForce(position, 5000 * SCALE);
      expect(truth, `endgame ${seed}`).not.to.equal('winnable');
      if (truth === 'unknown') continue;
      confirmed.lost++;
      if (finish(new EasierGame(new KlondikeTable(board())).isLost())) confirmed.lostInEasierGame++;
    }
    expect(confirmed.won).to.be.above(800 * SCALE);
    expect(confirmed.lost - confirmed.lostInEasierGame).to.be.above(100 * SCALE);
    expect(confirmed.lostInEasierGame).to.be.above(300 * SCALE);
  });

  it('wins whole deals of both games', () => {
    for (const position of [deal('klondike', 'c'), deal('klondike-draw-three', '0n')]) {
      expect(fitsKlondike(position)).to.equal(true);
      expect(wins(position, finish(decide(position)).moves)).to.equal(true);
    }
  });

  it('leaves other ways of building, and a column that is not one run, to the general solver', () => {
    expect(fitsKlondike(deal('thumb-and-pouch', 1))).to.equal(false);
    expect(fitsKlondike(arrange('klondike', { columns: ['QS KS'], rest: 'home' }))).to.equal(false);
  });
});
