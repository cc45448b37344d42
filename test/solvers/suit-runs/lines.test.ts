import { expect } from 'chai';
import { applyMove, deal, legalMoves, type Move } from '../../../src/engine.js';
import { SCALE, scaled } from '../../support/scale.js';
import { movesToAndFro, solveAndCheck } from './lines.js';
import { sketch, wander } from './positions.js';

const isTakenBack = ({ from }: Move): boolean => from.startsWith('foundation');
const goesUp = ({ to }: Move): boolean => to.startsWith('foundation');

describe('searchSuitRuns: lines', () => {
  it('moves no card to and fro, from a deal or after aimless play', () => {
    let wins = 0;
    for (let seed = 0; seed < scaled(40); seed++) {
      const position = wander(deal('threes-company', seed), (seed % 4) * 10, `${seed}`);
      const { moves } = solveAndCheck(position);
      expect(movesToAndFro(position, moves), `seed ${seed}`).to.deep.equal([]);
      if (moves.length) wins++;
    }
    expect(wins).to.be.above(15 * SCALE);
  });

  it('sends every card up before turning the stock, and takes none back, in most wins', () => {
    const deals = Array.from({ length: scaled(30) }, (_, seed) => deal('threes-company', seed));
    const isNatural = deals.flatMap((position) => {
      const { moves } = solveAndCheck(position);
      if (!moves.length) return [];
      return moves.every((move) => {
        const overlooksCard =
          move.from === 'stock' &&
          legalMoves(position).some((other) => other.from !== 'waste' && goesUp(other));
        position = applyMove(position, move);
        return !overlooksCard && !isTakenBack(move);
      });
    });
    expect(isNatural.filter(Boolean).length / isNatural.length).to.be.above(0.8);
  });

  it('leaves runs apart while nothing needs their column', () => {
    const { moves } = solveAndCheck(sketch({ columns: ['2C', 'AC'], stock: 'KC' }));
    expect(moves.map(({ from }) => from)).to.deep.equal([
      'stock',
      'waste',
      'tableau-1',
      'tableau-0',
    ]);
  });

  it('joins runs when a card needs the column', () => {
    const { moves } = solveAndCheck(sketch({ columns: ['2C', 'AC'], waste: 'KC AD 2D' }));
    expect(moves.slice(0, 2)).to.deep.equal([
      { from: 'tableau-1', to: 'tableau-0', count: 1 },
      { from: 'waste', to: 'tableau-1', count: 1 },
    ]);
  });

  it('takes a card back while a column is spare, if a full table will need that', () => {
    const { moves } = solveAndCheck(
      sketch({ columns: ['QC', ''], waste: 'AD 2C 2C AC AC JC KC 2D' }),
    );
    expect(moves.filter(isTakenBack)).to.deep.equal([moves[0]]);
  });
});
