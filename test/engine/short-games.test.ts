import { expect } from 'chai';
import {
  applyMove,
  deal,
  fromLayout,
  isWon,
  legalMoves,
  replay,
  scoreOf,
  toLayout,
  type Layout,
  type Position,
} from '../../src/engine.js';
import { arrange, layoutOf, move, type Sketch } from '../support/arrange.js';
import { playAtRandom, SHORT_GAMES } from '../support/random-play.js';

const play = (start: Position, ...moves: string[]) => moves.map(move).reduce(applyMove, start);
const scoreFrom = (layout: Layout, ...moves: string[]) =>
  scoreOf({
    version: 1,
    variant: layout.variant,
    seed: null,
    layout,
    moves: moves.map(move),
    elapsedMs: 0,
  });
const coversIn = (variant: string) =>
  deal(variant, 1)
    .piles.filter(({ kind }) => kind === 'tableau')
    .map(({ role }) => role.coveredBy!.map((id) => Number(id.split('-')[1])));

it('an illegal move is never answered with another that is illegal too', () => {
  const pair = { from: 'tableau-1', to: 'waste', count: 1, with: 'tableau-2' } as const;
  expect(() => applyMove(deal('golf', 1), pair)).not.to.throw(/are put on/);
  expect(() => applyMove(deal('pyramid', 1), move('t23>w'))).to.throw('does not go on waste');
});

describe('Pyramid', () => {
  const sketch: Sketch = {
    columns: ['6S', '7S', 'KS'],
    stock: '2C 6H',
    waste: '9D 7H',
    rest: 'paired',
  };
  const start = arrange('pyramid', sketch);

  it('deals 28 cards face up, each covered by the two below it, and 24 to the stock', () => {
    const { tableau, stock, waste, foundations } = toLayout(deal('pyramid', 1));
    expect(tableau.map(({ down, up }) => [down.length, up.length])).to.eql(Array(28).fill([0, 1]));
    expect([stock.length, waste, foundations]).to.eql([24, [], [[]]]);
    const covers = coversIn('pyramid');
    expect([covers[0], covers[4], covers[20], covers[21]]).to.eql([[1, 2], [7, 8], [26, 27], []]);
  });

  it('pairs any two free cards that make 13, in either order, and takes a King alone', () => {
    const legal = ['s>w', 's+w', 's+t1', 'w+s', 't1+s', 't2>f0'].map(move);
    expect(legalMoves(start)).to.have.deep.members(legal);
    const after = toLayout(play(start, 's+w'));
    expect([after.stock, after.waste]).to.eql([['2C'], ['9D']]);
    expect(after.foundations[0].slice(-2)).to.eql(['6H', '7H']);
  });

  it('never pairs a card with one that it covers', () => {
    expect(() => play(start, 't2>f0', 't1+t0')).to.throw('tableau-0 is covered');
    expect(() => play(start, 't2>f0', 't0+t1')).to.throw('only 0 of the cards of tableau-0');
  });

  it('says what is wrong with any other move', () => {
    const faults = {
      't1>f0': '7S does not go on foundation-0',
      't1+w': '7S does not go on waste (7H)',
      't1+t1': 'already on tableau-1',
      't1>s': 'no redeal is left|only move',
      'w>t1': '7H does not go on tableau-1',
      'f0+t1': 'only 0 of the cards of foundation-0',
      't1+t28': 'no pile "tableau-28"',
    };
    for (const [text, cause] of Object.entries(faults)) {
      expect(() => play(start, text), text).to.throw(new RegExp(cause.replace(/[()]/g, '.')));
    }
    expect(() => play(start, 't2>f0', 't1+s', 'w>t0')).to.throw('cards are put on tableau-0 by');
    expect(() => applyMove(start, { ...move('t2>f0'), with: 'foundation-0' })).to.throw('Illegal');
    expect(() => applyMove(start, { ...move('s>w'), with: 'tableau-1' })).to.throw('only move');
  });

  it('has two redeals, in the same order, with the top card face up again', () => {
    const passes = ['s>w', 's>w', 'w>s:4', ...Array(4).fill('s>w'), 'w>s:4'];
    const last = play(start, ...passes);
    expect(toLayout(last).stock).to.eql(['2C', '6H', '7H', '9D']);
    expect(last.piles[0].hidden).to.equal(3);
    expect(() => play(last, ...Array(4).fill('s>w'), 'w>s:4')).to.throw('no redeal is left');
  });

  it('is won with cards left over, and scores 5 a card and 50 for each redeal left', () => {
    const line = ['t2>f0', 't1+s', 't0+w'];
    expect(isWon(play(start, ...line))).to.equal(true);
    const layout = layoutOf('pyramid', sketch);
    expect(scoreFrom(layout, 's+w')).to.equal(0);
    expect(scoreFrom(layout, ...line)).to.equal(115);
    expect(scoreFrom({ ...layout, redealsUsed: 1 }, ...line, 's>w')).to.equal(65);
  });

  it('refuses a layout in which a card floats, is doubled up or is face down', () => {
    const read = (...columns: string[]) => arrange('pyramid', { columns });
    expect(() => read('', '7S')).to.throw('tableau-0 is empty, but a card covers it');
    expect(() => read('6S 7S')).to.throw('tableau-0 holds more than one card');
    expect(() => read('6S |', '7S')).to.throw('tableau-0 has a face-down card');
  });
});

describe('TriPeaks', () => {
  const sketch: Sketch = {
    columns: ['2S |', '', '', 'KS', 'AS'],
    stock: '9C 9D',
    waste: 'QH',
    rest: 'waste',
  };
  const start = arrange('tripeaks', sketch);

  it('deals three peaks, with only the last row face up', () => {
    const { tableau, stock, waste, foundations } = toLayout(deal('tripeaks', 1));
    expect(tableau.map(({ up }) => up.length).join('')).to.equal('0'.repeat(18) + '1'.repeat(10));
    expect([stock.length, waste.length, foundations]).to.eql([23, 1, []]);
    const firsts = [3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26];
    expect(coversIn('tripeaks')).to.eql([
      ...firsts.map((first) => [first, first + 1]),
      ...Array(10).fill([]),
    ]);
  });

  it('goes round from King to Ace, and turns a card up once both its covers are gone', () => {
    expect(toLayout(play(start, 't3>w')).tableau[0]).to.eql({ down: ['2S'], up: [] });
    expect(toLayout(play(start, 't3>w', 't4>w')).tableau[0]).to.eql({ down: [], up: ['2S'] });
    expect(legalMoves(start)).to.eql(['s>w', 't3>w'].map(move));
  });

  it('scores each card of a run one more than the last, and 10 for each card left', () => {
    const layout = layoutOf('tripeaks', sketch);
    expect(scoreFrom(layout, 't3>w', 't4>w')).to.equal(3);
    expect(scoreFrom(layout, 't3>w', 't4>w', 't0>w')).to.equal(26);
    const broken = layoutOf('tripeaks', { ...sketch, stock: '9C 3D' });
    expect(scoreFrom(broken, 't3>w', 't4>w', 's>w', 't0>w')).to.equal(14);
  });

  it('refuses a layout whose cards lie the wrong way up', () => {
    const read = (...columns: string[]) => arrange('tripeaks', { columns, waste: 'QH' });
    expect(() => read('2S', '', '', 'KS')).to.throw('tableau-0 is covered, so its card is face');
    expect(() => read('2S |')).to.throw('tableau-0 must end in a face-up card');
  });
});

describe('Golf', () => {
  const playable = (waste: string) =>
    legalMoves(arrange('golf', { columns: ['AS', 'QS', 'KS', '4C 2S'], waste }))
      .map(({ from }) => from)
      .slice(1);

  it('deals seven columns of five', () => {
    const { tableau, stock, waste } = toLayout(deal('golf', 1));
    expect(tableau.map(({ down, up }) => [down.length, up.length])).to.eql(Array(7).fill([0, 5]));
    expect([stock.length, waste.length]).to.eql([16, 1]);
  });

  it('lets a Queen go on a King, but keeps King and Ace apart', () => {
    expect(playable('KH')).to.eql(['tableau-1']);
    expect(playable('AH')).to.eql(['tableau-3']);
    expect(playable('5H')).to.eql([]);
  });

  it('has one pass, and needs a card on its waste', () => {
    const spent = arrange('golf', { columns: ['9S'], waste: 'KH', rest: 'waste' });
    expect(legalMoves(spent)).to.eql([]);
    expect(() => arrange('golf', { columns: ['9S'] })).to.throw('waste must hold a card');
  });
});

for (const variant of SHORT_GAMES) {
  it(`a random game of ${variant} goes through layouts and a record unchanged`, () => {
    for (let seed = 0; seed < 10; seed++) {
      const { positions, moves } = playAtRandom(deal(variant, seed), 100, seed);
      const sights = ({ piles }: Position) => piles.map(({ hidden }) => hidden);
      for (const position of positions) {
        const copy = fromLayout(toLayout(position));
        expect([legalMoves(copy), sights(copy)]).to.eql([legalMoves(position), sights(position)]);
      }
      const record = { version: 1, variant, seed: `${seed}`, moves, elapsedMs: 0 };
      expect(toLayout(replay(JSON.parse(JSON.stringify(record))))).to.eql(
        toLayout(positions.at(-1)!),
      );
    }
  });
}

it('a game without pairs refuses a move that names one', () => {
  const position = arrange('klondike', { columns: ['AS', 'QS'] });
  expect(() => applyMove(position, move('t0+t1'))).to.throw('Illegal move');
});
