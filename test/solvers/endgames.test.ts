import { expect } from 'chai';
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
import { bruteForce } from './brute-force.js';
import { randomEndgame } from './endgames.js';
import { finish, wins } from './run.js';

describe('small endgames under random rules', () => {
  it('get the verdict that brute force gives', () => {
    const confirmed = { winnable: 0, unwinnable: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const position = randomEndgame(seed);
      const solution = finish(limitSteps(decide(position), 10_000));
      if (solution?.verdict === 'winnable') {
        expect(wins(position, solution.moves), `endgame ${seed}`).to.equal(true);
        confirmed.winnable++;
      } else {
        const truth = bruteForce(position, 500);
        expect(truth, `endgame ${seed}`).not.to.equal('winnable');
        if (solution?.verdict === truth) confirmed.unwinnable++;
      }
    }
    expect(confirmed.winnable).to.be.above(250);
    expect(confirmed.unwinnable).to.be.above(40);
  });

  // Small positions are decided before the relaxed game is consulted, so it is tried on its own.
  it('are lost in the relaxed game only if they are really lost', () => {
    let refuted = 0;
    for (let seed = 0; seed < 1200; seed++) {
      const position = randomEndgame(seed);
      if (position.ruleset.pack.length > 52) continue;
      if (!finish(new RelaxedGame().isLost(new StockAndWasteBoard(position)))) continue;
      const board = new StockAndWasteBoard(position);
      const outcome = finish(new Tree(board, 2 ** 10).search(guideBy(board, EAGER)));
      expect(outcome, `endgame ${seed}`).to.be.oneOf(['lost', undefined]);
      refuted++;
    }
    expect(refuted).to.be.above(150);
  });

  it('are not wrongly called lost by the searches for turns of two or three', () => {
    let refuted = 0;
    for (let seed = 0; seed < 600; seed++) {
      const position = randomEndgame(seed);
      const board = new StockAndWasteBoard(position);
      if (board.rules.decks > 1 || board.rules.turn === 1) continue;
      const outcomes = [searchWithOpenTalon(position), followRelaxedWin(position)].map(finish);
      if (!outcomes.includes('lost')) continue;
      const outcome = finish(new Tree(board, 2 ** 10).search(guideBy(board, EAGER)));
      expect(outcome, `endgame ${seed}`).to.be.oneOf(['lost', undefined]);
      refuted++;
    }
    expect(refuted).to.be.above(40);
  });
});
