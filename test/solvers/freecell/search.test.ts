import { expect } from 'chai';
import { deal } from '../../../src/engine.js';
import { decide } from '../../../src/solvers/decide.js';
import { FreeCellBoard } from '../../../src/solvers/freecell/board.js';
import { guideFreeCell } from '../../../src/solvers/freecell/guide.js';
import { arrange } from '../../support/arrange.js';
import { playAtRandom } from '../../support/random-play.js';
import { checkPlays, checkTidy, checkVerdicts } from '../checks.js';
import { finish, positionsAlong } from '../run.js';
import { freeCellEndgame } from './endgames.js';

const solve = (seed: number) => finish(decide(deal('freecell', seed)));

describe('the FreeCell solver', () => {
  it('wins numbered deals with no move to spare, some of them by moving runs', () => {
    for (const number of [1, 617, 1941]) {
      const { moves } = solve(number);
      checkTidy(deal('freecell', number), moves);
      expect(moves.some(({ count }) => count > 1)).to.equal(true);
    }
  });

  it('proves that deal 11982 is lost', () => {
    expect(solve(11982).verdict).to.equal('unwinnable');
  });

  it('gives the verdict that brute force gives', () => {
    const confirmed = checkVerdicts(Array.from({ length: 80 }, (_, n) => freeCellEndgame(n)));
    expect(confirmed.winnable).to.be.above(10);
    expect(confirmed.unwinnable).to.be.above(10);
  });

  it('tries every legal move, unless a card is safe to send home', () => {
    const positions = positionsAlong(deal('freecell', 2), solve(2).moves)
      .flatMap((position, seed) => playAtRandom(position, 3, seed).positions)
      .filter((position) => !position.ruleset.safeMove(position));
    expect(positions.length).to.be.above(100);
    for (const position of positions) {
      checkPlays(position, (from) => new FreeCellBoard(from), guideFreeCell);
    }
  });

  it('only sends cards home when nothing is in the way', () => {
    const columns = ['KC QD JC', 'KD QC', 'KH QS', 'KS QH'];
    const { moves } = finish(decide(arrange('freecell', { columns, cells: 'JH', rest: 'home' })));
    expect(moves.map(({ to }) => to.split('-')[0])).to.deep.equal(Array(10).fill('foundation'));
  });
});
