import { expect } from 'chai';
import { deal, type Move } from '../../../src/engine.js';
import { usesStock } from '../../../src/engine/moves.js';
import { dailySeed } from '../../../src/games/by-name.js';
import { searchStockAndWaste } from '../../../src/solvers/stock-and-waste/index.js';
import { arrange, move } from '../../support/arrange.js';
import { GAMES } from '../../support/random-play.js';
import { sampleOf } from '../../support/scale.js';
import { finish, wins } from '../run.js';

const without = (moves: Move[], ...indexes: number[]) =>
  moves.filter((_, index) => !indexes.includes(index));

describe('the general search’s lines', () => {
  for (const game of GAMES.filter((id) => id !== 'threes-company')) {
    it(`have no move of ${game} to spare, no move and its undoing, and no needless stop`, () => {
      for (const date of sampleOf(['2027-03-01', '2027-03-02', '2027-03-03'])) {
        const position = deal(game, dailySeed(game, date));
        const { moves } = finish(searchStockAndWaste(position));
        expect(wins(position, moves)).to.equal(true);

        moves.forEach((first, index) => {
          if (usesStock(first) || first.to.startsWith('foundation')) return;
          const shortcuts = [without(moves, index)];
          const next = moves.findIndex(({ from }, at) => at > index && from === first.to);
          if (moves[next].to === first.from) shortcuts.push(without(moves, index, next));
          else shortcuts.push(without(moves.with(index, { ...first, to: moves[next].to }), next));
          for (const shortcut of shortcuts) {
            expect(wins(position, shortcut), `${date}, move ${index}`).to.equal(false);
          }
        });
      }
    });
  }

  it('only play cards up when nothing is in the way', () => {
    const columns = ['KC QD JC', 'KD QC', 'KH QS JH', 'KS QH'];
    const { moves } = finish(searchStockAndWaste(arrange('klondike', { columns, rest: 'home' })));
    expect(moves.map(({ to }) => to.split('-')[0])).to.deep.equal(Array(10).fill('foundation'));
  });

  it('spell out turns of three, a short last turn and a redeal', () => {
    const position = arrange('chinaman', { waste: 'KC QC JC', stock: 'TC 9C', rest: 'home' });
    const { moves } = finish(searchStockAndWaste(position));
    expect(wins(position, moves)).to.equal(true);
    expect(moves.filter(usesStock)[0]).to.deep.equal(move('s>w:2'));
  });
});
