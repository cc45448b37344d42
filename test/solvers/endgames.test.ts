import { expect } from 'chai';
import type { Position } from '../../src/engine.js';
import { Tree } from '../../src/solvers/best-first/tree.js';
import { decide } from '../../src/solvers/decide.js';
import { StockAndWasteBoard } from '../../src/solvers/stock-and-waste/board.js';
import { EAGER } from '../../src/solvers/stock-and-waste/estimate.js';
import { guideBy } from '../../src/solvers/stock-and-waste/guide.js';
import {
  followRelaxedWin,
  searchWithOpenTalon,
} from '../../src/solvers/stock-and-waste/turning-several.js';
import { RelaxedGame } from '../../src/solvers/stock-and-waste/relaxed.js';
import { limitSteps } from '../../src/solvers/steps.js';
import { SCALE, scaled } from '../support/scale.js';
import { bruteForce } from './brute-force.js';
import { randomEndgame } from './endgames.js';
import { finish, wins } from './run.js';

/** Endgames with more positions than either cross-check has room for. */
const TOO_LARGE = [81, 429];

const seedsBelow = (full: number) =>
  [...Array(scaled(full)).keys()].filter((seed) => !TOO_LARGE.includes(seed));

/** Tries every play, with none of the shortcuts that prove a loss early. */
function searchEveryPlay(position: Position) {
  const board = new StockAndWasteBoard(position);
  return finish(new Tree(board, 2 ** 15).search(guideBy(board, EAGER)));
}

describe('small endgames under random rules', () => {
  it('get the verdict that brute force gives', () => {
    const confirmed = { winnable: 0, unwinnable: 0 };
    let undecided = 0;
    for (const seed of seedsBelow(400)) {
      const position = randomEndgame(seed);
      const solution = finish(limitSteps(decide(position), 10_000));
      if (solution?.verdict === 'winnable') {
        expect(wins(position, solution.moves), `endgame ${seed}`).to.equal(true);
        confirmed.winnable++;
        continue;
      }
      const truth = bruteForce(position, 500);
      if (truth !== 'unknown') {
        expect(solution?.verdict, `endgame ${seed}`).to.equal(truth);
        confirmed.unwinnable++;
      } else if (solution?.verdict === 'unwinnable') {
        expect(searchEveryPlay(position), `endgame ${seed}`).to.equal('lost');
      } else {
        undecided++;
      }
    }
    expect(undecided).to.be.at.most(10 * SCALE);
    expect(confirmed.winnable).to.be.above(250 * SCALE);
    expect(confirmed.unwinnable).to.be.above(40 * SCALE);
  });

  // Small positions are decided before the relaxed game is consulted, so it is tried on its own.
  it('are lost in the relaxed game only if they are really lost', () => {
    let refuted = 0;
    for (const seed of seedsBelow(1200)) {
      const position = randomEndgame(seed);
      if (position.ruleset.pack.length > 52) continue;
      if (!finish(new RelaxedGame().isLost(new StockAndWasteBoard(position)))) continue;
      expect(searchEveryPlay(position), `endgame ${seed}`).to.equal('lost');
      refuted++;
    }
    expect(refuted).to.be.above(150 * SCALE);
  });

  it('are not wrongly called lost by the searches for turns of two or three', () => {
    let refuted = 0;
    for (const seed of seedsBelow(600)) {
      const position = randomEndgame(seed);
      const { rules } = new StockAndWasteBoard(position);
      if (rules.decks > 1 || rules.turn === 1) continue;
      const outcomes = [searchWithOpenTalon(position), followRelaxedWin(position)].map(finish);
      if (!outcomes.includes('lost')) continue;
      expect(searchEveryPlay(position), `endgame ${seed}`).to.equal('lost');
      refuted++;
    }
    expect(refuted).to.be.above(40 * SCALE);
  });
});
