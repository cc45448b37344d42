import { expect } from 'chai';
import { deal, legalMoves, type Position } from '../../../src/engine.js';
import { heightOf } from '../../../src/engine/cards.js';
import { dealSeed } from '../../../src/engine/deal.js';
import { pileOf } from '../../../src/engine/position.js';
import { homeCounts } from '../../../src/games/common.js';
import { isSafeHome, yukonRulesOf } from '../../../src/games/more/yukon.js';
import { limitSteps } from '../../../src/solvers/steps.js';
import { YukonBoard } from '../../../src/solvers/yukon/board.js';
import { guideYukon } from '../../../src/solvers/yukon/guide.js';
import { yukonSolver } from '../../../src/solvers/yukon/index.js';
import { arrange } from '../../support/arrange.js';
import { playAtRandom } from '../../support/random-play.js';
import { bruteForce } from '../brute-force.js';
import { checkPlays, checkTidy, checkVerdicts } from '../checks.js';
import { finish, wins } from '../run.js';
import { YUKON_GAMES, yukonEndgame } from './games.js';

const solve = (position: Position) => finish(yukonSolver.search(position));

/** Whether a safe card could go home or come back, so that the guide leaves some move out. */
function hasSafeCard(position: Position) {
  const rules = yukonRulesOf(position.ruleset)!;
  return legalMoves(position).some(({ from, to }) => {
    const height = heightOf(pileOf(position, from).pieces.at(-1)!.card, 'A');
    return (from + to).includes('foundation') && isSafeHome(rules, height, homeCounts(position));
  });
}

describe('the Yukon solver', () => {
  it('takes Yukon under any options, but no copy of it and no other game', () => {
    for (const ruleset of YUKON_GAMES) {
      expect(yukonSolver.isSoundFor(dealSeed(ruleset, 1))).to.equal(true);
      expect(yukonSolver.isSoundFor(dealSeed({ ...ruleset }, 1))).to.equal(false);
    }
    expect(yukonSolver.isSoundFor(deal('klondike', 1))).to.equal(false);
  });

  it('wins whole deals with no move to spare', () => {
    const deals = [1, 2, 3, 4, 5, 6].map((seed) => deal('yukon', seed));
    const won = deals.filter((position) => {
      const solution = finish(limitSteps(yukonSolver.search(position), 5000));
      if (solution?.verdict === 'winnable') checkTidy(position, solution.moves);
      return solution?.verdict === 'winnable';
    });
    expect(won.length).to.be.above(3);
  });

  it('takes a card back from a foundation when nothing else wins', () => {
    const position = arrange('yukon', { columns: ['TS QS | JS', 'KS'], rest: 'home' });
    const { moves } = solve(position);
    expect(wins(position, moves)).to.equal(true);
    expect(moves.some(({ from }) => from.startsWith('foundation'))).to.equal(true);
    expect(bruteForce(position, Infinity, () => false)).to.equal('unwinnable');
  });

  it('keeps a Two out to hold an Ace that has cards on it', () => {
    const position = arrange('yukon', { columns: ['AH KH', '2S'], home: 'AS', rest: 'hidden' });
    const board = new YukonBoard(position);
    const targets: string[] = [];
    guideYukon(board)((play) => targets.push(board.moveOf(play).to), 0, 0);
    expect(targets).to.include.members(['foundation-0', 'tableau-1']);
  });

  for (const ruleset of YUKON_GAMES) {
    it(`gives the verdict that brute force gives in ${ruleset.id}`, () => {
      const positions = Array.from({ length: 120 }, (_, seed) => yukonEndgame(ruleset, seed));
      const confirmed = checkVerdicts(positions);
      expect(confirmed.winnable).to.be.above(10);
      // Where any card fits on any suit and in any empty column, very few positions are lost.
      expect(confirmed.unwinnable).to.be.above(0);
    });

    it(`tries every legal move of ${ruleset.id}, unless a card is safe`, () => {
      const positions = Array.from({ length: 20 }, (_, seed) => [
        ...playAtRandom(dealSeed(ruleset, seed), 3, seed).positions,
        ...playAtRandom(yukonEndgame(ruleset, seed), 3, seed).positions,
      ])
        .flat()
        .filter((position) => !hasSafeCard(position));
      expect(positions.length).to.be.above(30);
      for (const position of positions) {
        checkPlays(position, (from) => new YukonBoard(from), guideYukon);
      }
    });
  }
});
