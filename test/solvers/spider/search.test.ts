import { expect } from 'chai';
import { deal, type Position } from '../../../src/engine.js';
import { TranspositionTable } from '../../../src/solvers/best-first/transposition-table.js';
import { decide } from '../../../src/solvers/decide.js';
import { SpiderBoard } from '../../../src/solvers/spider/board.js';
import { guideSpider } from '../../../src/solvers/spider/guide.js';
import { JOINING } from '../../../src/solvers/spider/index.js';
import { arrange, move, type Sketch } from '../../support/arrange.js';
import { sampleOf } from '../../support/scale.js';
import { checkPlays, checkTidy, checkVerdicts } from '../checks.js';
import { finish, positionsAlong } from '../run.js';
import { spiderEndgame } from './endgames.js';

const oneSuit = (sketch: Sketch) => arrange('spider-one-suit', { ...sketch, rest: 'home' });
const pack = (position: Position) => new SpiderBoard(position);
const TO_TWO = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';

describe('the Spider solver', () => {
  for (const game of ['spider-one-suit', 'spider-two-suits', 'spider']) {
    it(`wins ${game} with no move to spare, and tries every legal move on the way`, () => {
      const start = deal(game, 'one');
      const { moves } = finish(decide(start));
      checkTidy(start, moves);
      for (const position of sampleOf(positionsAlong(start, moves))) {
        checkPlays(position, pack, (board) => guideSpider(board, JOINING));
      }
    });
  }

  it('gives the verdict that brute force gives', () => {
    const confirmed = checkVerdicts(Array.from({ length: 150 }, (_, n) => spiderEndgame(n)));
    expect(confirmed.winnable).to.be.above(30);
    expect(confirmed.unwinnable).to.be.above(5);
  });

  it('tells the order of the columns apart only while there are cards to deal', () => {
    const areAlike = (one: Sketch, other: Sketch) => {
      const notes = new TranspositionTable(4);
      notes.add(pack(oneSuit(one)));
      return !notes.add(pack(oneSuit(other)));
    };
    const stock = 'AS';
    expect(areAlike({ columns: [TO_TWO, 'AS'] }, { columns: ['AS', TO_TWO] })).to.equal(true);
    expect(areAlike({ columns: [TO_TWO], stock }, { columns: ['', TO_TWO], stock })).to.equal(
      false,
    );
  });

  it('deals on empty columns when there are too few cards to fill them', () => {
    const position = oneSuit({ columns: ['KS QS JS'], stock: 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS' });
    expect(finish(decide(position)).moves).to.deep.include(move('s>t0:10'));
  });

  it('knows that a whole run in a layout leaves with the next move', () => {
    const position = oneSuit({ columns: [`${TO_TWO} AS`, TO_TWO, 'AS'] });
    expect(finish(decide(position)).moves).to.deep.equal([move('t2>t1')]);
  });
});
