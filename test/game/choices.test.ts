import { expect } from '@open-wc/testing';
import { deal, legalMoves } from '../../src/engine.js';
import { bestMove, targetsOf, whyNotLift, whyNotPlace } from '../../src/game/choices.js';
import { arrange, move, type Sketch } from '../support/arrange.js';
import { GAMES, playAtRandom } from '../support/random-play.js';

describe('a tap', () => {
  const cases: [title: string, sketch: Sketch, best: string][] = [
    ['prefers a foundation', { columns: ['2C', '3H'], home: 'AS AC' }, 't0>f1'],
    ['prefers a card to an empty column', { columns: ['', '', '7H'], waste: '6C' }, 'w>t2'],
    ['uses an empty column when nothing else fits', { columns: ['9D', '2D | 6C'] }, 't1>t2'],
    ['takes the next place to the right', { columns: ['7H', '6C', '7D', '7S'] }, 't1>t2'],
    ['goes round from the last place', { columns: ['7H', '7D', '7S 6C'] }, 't2>t0'],
    ['moves the run under the finger', { columns: ['2D 6C 5H', '7H'] }, 't0>t1:2'],
    ['turns the stock', {}, 's>w'],
  ];
  for (const [title, sketch, best] of cases) {
    it(title, () => {
      expect(bestMove(arrange('thumb-and-pouch', sketch), move(best))).to.eql(move(best));
    });
  }

  it('redeals on an empty stock, where the rules allow', () => {
    const run = { from: 'stock', count: 1 } as const;
    expect(bestMove(arrange('klondike', { rest: 'waste' }), run)).to.eql(move('w>s:52'));
    expect(bestMove(arrange('thumb-and-pouch', { rest: 'waste' }), run)).to.equal(undefined);
  });

  it('neither takes a card back from a foundation nor shifts a whole column sideways', () => {
    const position = arrange('thumb-and-pouch', { columns: ['9C', '3H'], home: '2C' });
    expect(bestMove(position, { from: 'foundation-0', count: 1 })).to.equal(undefined);
    expect(bestMove(position, { from: 'tableau-0', count: 1 })).to.equal(undefined);
  });
});

describe('a refusal', () => {
  const position = arrange('threes-company', {
    columns: ['4D | KH 9C', '5H 4H', '3S'],
    home: '3H',
    waste: '7S 8S',
  });

  it('says why cards cannot be picked up', () => {
    const reasonFor = (text: string) => whyNotLift(position, move(text))?.reason;
    expect(['t0>t3:3', 't0>t3:2', 'w>t3:2', 't1>t3:2'].map(reasonFor)).to.eql([
      'faceDown',
      'notARun',
      'covered',
      undefined,
    ]);
  });

  it('says why they cannot be put down', () => {
    const reasonFor = (text: string) => whyNotPlace(position, move(text))?.reason;
    expect(['t1>f0:2', 'f0>f1', 't1>w', 't1>t1', 't1>f0'].map(reasonFor)).to.eql([
      'oneAtATime',
      'betweenFoundations',
      'onlyFromStock',
      'samePile',
      undefined,
    ]);
  });

  it('names the cards that would fit', () => {
    expect(['w>t0', 'w>f1', 'w>t2'].map((text) => whyNotPlace(position, move(text)))).to.eql([
      { reason: 'noFit', wanted: ['8C'] },
      { reason: 'noFit', wanted: ['3C', '3D', '3H', '3S'] },
      { reason: 'noFit', wanted: [] },
    ]);
  });
});

describe('the targets of a run', () => {
  for (const variant of GAMES) {
    it(`are its legal moves in ${variant}, and the only ones not refused`, () => {
      for (const position of playAtRandom(deal(variant, 1), 60, 1).positions) {
        const moves = legalMoves(position).filter(({ from, to }) => ![from, to].includes('stock'));
        for (const run of moves) {
          const legal = moves.filter(({ from, count }) => from === run.from && count === run.count);
          const allowed = position.piles
            .map(({ id }) => id)
            .filter((to) => !whyNotPlace(position, { ...run, to }));
          expect(targetsOf(position, run)).to.eql(legal.map(({ to }) => to));
          expect(allowed).to.eql(targetsOf(position, run));
        }
      }
    });
  }
});
