import { expect } from 'chai';
import { heightOf, SUIT_SIZE, type Card } from '../../../src/engine/cards.js';
import { applyMove, deal, fromLayout, toLayout } from '../../../src/engine.js';
import { loadDeals } from '../../support/deals.js';
import { SCALE, scaled } from '../../support/scale.js';
import { bruteForce } from '../brute-force.js';
import { solveAndCheck } from './lines.js';
import { endgame, sketch, variantWith, wander } from './positions.js';

describe('searchSuitRuns: verdicts', () => {
  it('wins from positions along a labelled winning line', async () => {
    const wins = (await loadDeals('threes-company')).filter(({ moves }) => moves.length);
    expect(wins.length).to.be.at.least(8);
    for (const { layout, moves } of wins.slice(0, scaled(8))) {
      let position = fromLayout(layout);
      moves.forEach((move, index) => {
        position = applyMove(position, move);
        if (index % 23 === 0) expect(solveAndCheck(position).verdict).to.equal('winnable');
      });
    }
  });

  const endgames: [columns: number, suits: string, ranks: number][] = [
    [1, 'C', 4],
    [2, 'C', 7],
    [2, 'DH', 4],
  ];
  // Brute force needs half a minute for the one loss among these.
  if (SCALE === 1) endgames.push([3, 'CHS', 4]);
  for (const [columns, suits, ranks] of endgames) {
    it(`agrees with brute force on ${ranks} ranks of ${suits} in ${columns} columns`, () => {
      const mayComeBack = (card: Card): boolean =>
        suits.includes(card[1]) && heightOf(card, '3') >= SUIT_SIZE - ranks - 1;
      const verdicts = new Set<string>();
      // A small sample goes on until it has met both verdicts.
      for (let seed = 0; seed < (verdicts.size < 2 ? 60 : scaled(60)); seed++) {
        const position = wander(endgame(`${seed}`, columns, suits, ranks), seed % 12, `${seed}`);
        const { verdict } = solveAndCheck(position);
        verdicts.add(verdict);
        // A win has been replayed, so only a loss needs a second opinion.
        if (verdict === 'winnable') continue;
        expect(bruteForce(position, Infinity, mayComeBack), `seed ${seed}`).to.equal('unwinnable');
      }
      expect([...verdicts]).to.have.members(['winnable', 'unwinnable']);
    });
  }

  it('needs no move for a game that is won', () => {
    const solution = solveAndCheck(sketch({ columns: [''] }));
    expect(solution).to.deep.equal({ verdict: 'winnable', moves: [] });
  });

  it('is not troubled by a Three that has left its foundation', () => {
    const layout = toLayout(sketch({ columns: Array(8).fill('') }));
    const [three, ...others] = layout.foundations[0].splice(0);
    layout.tableau[0].up = [three];
    layout.stock = others;
    expect(solveAndCheck(fromLayout(layout)).verdict).to.equal('winnable');
  });

  it('wins games that start with empty foundations', () => {
    const id = variantWith('ten-from-ace', {
      baseRank: 'A',
      foundations: 'empty',
      columns: Array(10).fill(1),
    });
    const verdicts = [1, 2, 3, 4, 5].map((seed) => solveAndCheck(deal(id, seed)).verdict);
    expect(verdicts).to.include('winnable');
  });

  describe('with every column in use', () => {
    it('minds how high the foundations have already been built', () => {
      const waste = '2C AC KC 2C JC AC';
      const kingIsUp = sketch({ columns: ['QC'], waste });
      const kingIsCovered = sketch({ columns: ['KC QC'], waste });
      expect(solveAndCheck(kingIsUp).verdict).to.equal('winnable');
      expect(bruteForce(kingIsUp)).to.equal('winnable');
      expect(solveAndCheck(kingIsCovered).verdict).to.equal('unwinnable');
      expect(bruteForce(kingIsCovered)).to.equal('unwinnable');
    });

    it('does not count on one foundation being at two heights', () => {
      // The 2D fills the table. The higher club foundation then takes KC and AC, but not AC and KC.
      const verdictWith = (clubs: string): string =>
        solveAndCheck(sketch({ columns: ['QC', ''], waste: `AD 2C 2C AC JC ${clubs} 2D` })).verdict;
      expect(verdictWith('AC KC')).to.equal('winnable');
      expect(verdictWith('KC AC')).to.equal('unwinnable');
    });
  });
});
