import { expect } from 'chai';
import {
  applyMove,
  defineVariant,
  fromLayout,
  legalMoves,
  toLayout,
  type Layout,
  type Position,
} from '../../src/engine.js';
import { rulesFor } from '../support/rules.js';
import { arrange, layoutOf, type Sketch } from '../support/arrange.js';
import { seededRandom } from '../support/random-play.js';
import { DEAD_END } from './positions.js';
import { Visit } from '../support/visit.js';
import { sampleOf } from '../support/scale.js';
import { isStuck } from '../solvers/run.js';

const stuckAt = (variant: string, sketch: Sketch) => isStuck(arrange(variant, sketch));

describe('being stuck', () => {
  /** Columns on which nothing below can be played, and that have no move of their own. */
  const walls = ['KC', 'KD', 'KH', 'KS'];

  it('is so when no card can move', () => {
    expect(stuckAt('thumb-and-pouch', DEAD_END)).to.equal(true);
  });

  it('is so when cards can only go to and fro', () => {
    const columns = ['9C', ...walls, '2C 7H 6S', '2D 7D'];
    expect(stuckAt('thumb-and-pouch', { columns, rest: 'hidden' })).to.equal(true);
  });

  it('is not so when splitting a run frees a card for a foundation', () => {
    const columns = ['9C', ...walls, '2C 7H 6S', '2D 7D'];
    expect(stuckAt('thumb-and-pouch', { columns, home: '6H', rest: 'hidden' })).to.equal(false);
  });

  it('is not so when emptying a column lets a card be uncovered', () => {
    const sketch: Sketch = { columns: ['9C', ...walls, '6S', '2D 7D'], rest: 'hidden' };
    expect(stuckAt('thumb-and-pouch', sketch)).to.equal(false);
    // Here only a King may use the empty column.
    expect(stuckAt('klondike', sketch)).to.equal(true);
  });

  it('is not so when taking a card back gives another a place', () => {
    const columns = ['4C', ...walls, 'TS 6S', 'TD 9H 9D'];
    expect(stuckAt('klondike', { columns, home: '5H', rest: 'hidden' })).to.equal(false);
    expect(stuckAt('klondike', { columns, home: '3H', rest: 'hidden' })).to.equal(true);
  });

  it('is never so while the stock has cards that the player has not seen', () => {
    const sketch = { ...DEAD_END, stock: '3D' };
    expect(stuckAt('thumb-and-pouch', sketch)).to.equal(false);
    expect(stuckAt('klondike', sketch)).to.equal(false);
    expect(stuckAt('klondike', { ...sketch, redealsUsed: 1 })).to.equal(true);
  });

  it('depends on whether a redeal brings up a card that plays', () => {
    const sketch = { ...DEAD_END, waste: 'AH 3D 3H' };
    expect(stuckAt('klondike', sketch)).to.equal(false);
    expect(stuckAt('thumb-and-pouch', sketch)).to.equal(true);
    expect(stuckAt('klondike', { ...DEAD_END, waste: '3S 3D 3H' })).to.equal(true);
  });

  it('counts only the cards that turning three brings to the top', () => {
    expect(stuckAt('chinaman', { ...DEAD_END, waste: '3D AH 3H 3S' })).to.equal(true);
    const third = { ...DEAD_END, waste: '3D 3H AH 3S' };
    expect(stuckAt('chinaman', third)).to.equal(false);
    expect(stuckAt('chinaman', { ...third, redealsUsed: 1 })).to.equal(true);
  });
});

describe('being stuck in the other families', () => {
  it('is so in FreeCell when the cells are full and nothing fits', () => {
    const layout = layoutOf('freecell', {
      columns: '9C 9D 9H 9S 7C 7D 7H 7S'.split(' '),
      cells: 'KC KD KH KS',
    });
    layout.tableau[0].up.unshift(...layout.stock.splice(0));
    expect(isStuck(fromLayout(layout))).to.equal(true);
    layout.tableau[0].up.unshift(layout.cells![0].pop()!);
    layout.tableau[1].up.unshift(
      ...layout.tableau[0].up.splice(layout.tableau[0].up.indexOf('AC'), 1),
    );
    expect(isStuck(fromLayout(layout))).to.equal(false);
  });

  it('is so in Spider only once the stock is spent and no card can be uncovered', () => {
    const columns = '9C 9D 9H 9S 7C 7D 7H 7S KC KD'.split(' ');
    expect(stuckAt('spider', { columns })).to.equal(false);
    expect(stuckAt('spider', { columns, rest: 'hidden' })).to.equal(true);
    expect(stuckAt('spider', { columns: columns.with(9, 'TD'), rest: 'hidden' })).to.equal(false);
  });
});

/** Tries every sequence of moves, stock included, with none of the real search's shortcuts. */
function canProgress(start: Position) {
  const home = (layout: Layout) => layout.foundations.flat().length;
  const hidden = (layout: Layout) => layout.tableau.flatMap(({ down }) => down).length;
  const first = toLayout(start);
  const limited = start.ruleset.redeals !== Infinity;
  const seen = new Set<string>();
  const queue = [start];
  for (const position of queue) {
    for (const move of legalMoves(position)) {
      const next = applyMove(position, move);
      const { redealsUsed, ...cards } = toLayout(next);
      if (move.from === 'stock' && !redealsUsed) return true;
      if (move.from === 'waste' && move.to !== 'stock') return true;
      if (home(cards) > home(first) || hidden(cards) < hidden(first)) return true;
      const key = JSON.stringify([cards, limited && redealsUsed]);
      if (!seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
  return false;
}

/** The top few cards of each suit, scattered over the table; the others are home. */
function endgame(variant: string, seed: number) {
  const below = seededRandom(seed);
  const layout = toLayout(arrange(variant, { rest: 'home' }));
  const cards = layout.foundations.flatMap((pile) => pile.splice(-2 - below(4)));
  const { redeals, faceUp } = rulesFor(variant);
  layout.redealsUsed = redeals ? below(2) : 0;
  const piles = [layout.waste, ...layout.tableau.map(({ up }) => up)];
  if (layout.redealsUsed) piles.push(layout.stock);
  while (cards.length) piles[below(piles.length)].push(...cards.splice(below(cards.length), 1));
  for (const column of faceUp === 'last' ? layout.tableau : []) {
    column.down = column.up.splice(0, below(column.up.length || 1));
  }
  return layout;
}

describe('being stuck, in random endgames on three columns', () => {
  const games = ['threes-company', 'thumb-and-pouch', 'klondike', 'chinaman', 'forty-thieves'];
  for (const game of games) {
    const variant = `small-${game}`;
    const rules = rulesFor(game);
    defineVariant(variant, { ...rules, name: `Small ${game}`, decks: 1, columns: [1, 1, 1] });
    const layouts = Array.from({ length: 250 }, (_, seed) => endgame(variant, seed));
    const verdictOn = (layout: Layout) => isStuck(fromLayout(layout));

    it(`agrees with brute force under the rules of ${game}`, () => {
      const stuck = layouts.filter(verdictOn);
      expect(stuck.length).to.be.within(5, 245);
      const sample = [
        ...sampleOf(stuck),
        ...sampleOf(layouts.filter((one) => !stuck.includes(one))),
      ];
      expect(sample.map(verdictOn)).to.eql(sample.map((one) => !canProgress(fromLayout(one))));
    });

    if (rules.faceUp === 'last') {
      it(`does not depend on the face-down cards under the rules of ${game}`, () => {
        for (const layout of layouts) {
          const hidden = layout.tableau.flatMap(({ down }) => down);
          const tableau = layout.tableau.map(({ down, up }) => ({
            down: down.map(() => hidden.pop()!),
            up,
          }));
          expect(verdictOn({ ...layout, tableau })).to.equal(verdictOn(layout));
        }
      });
    }
  }
});

describe('the stuck event', () => {
  const watch = (sketch: Sketch) => new Visit().arrange('thumb-and-pouch', sketch);
  const getStuck = (visit: Visit) => visit.turn().until(({ stuck }) => stuck);
  /** Gives a verdict on a game time to arrive, by waiting for a later one on another game. */
  const outwait = () => getStuck(watch(toAndFro));
  const toAndFro: Sketch = {
    columns: ['9C', 'KC', 'KD', 'KH', 'KS', '2C 7H 6S', '2D 7D'],
    stock: '3D',
    rest: 'hidden',
  };

  it('comes unasked after the move that ends all hope, and only once', async () => {
    const visit = watch(toAndFro);
    await getStuck(visit);
    visit.play('t5>t6');
    await outwait();
    visit.undo();
    await outwait();
    expect(visit.snapshot.stuck).to.equal(true);
    expect(visit.heard('stuck')).to.eql([{ variant: 'thumb-and-pouch', seed: null, moveCount: 1 }]);
  });

  it('comes again after the player backs out and returns', async () => {
    const visit = watch(toAndFro);
    await getStuck(visit);
    visit.undo();
    expect(visit.snapshot.stuck).to.equal(false);
    await outwait();
    await getStuck(visit);
    expect(visit.heard('stuck')).to.have.length(2);
  });

  it('does not come for a position that was left at once', async () => {
    const visit = watch(toAndFro);
    visit.turn().undo();
    await outwait();
    expect(visit.heard('stuck')).to.eql([]);
  });

  it('does not come when the last card is played with the stock empty', async () => {
    const visit = watch({ stock: 'KS', rest: 'home' });
    visit.turn();
    await outwait();
    visit.play('w>f3');
    await outwait();
    expect(visit.names.slice(-3)).to.eql(['move', 'move', 'win']);
    expect(visit.snapshot.stuck).to.equal(false);
  });
});
