import { expect } from 'chai';
import { deal, legalMoves } from '../../src/engine.js';
import { targetOf, usesStock } from '../../src/engine/moves.js';
import { Choices } from '../../src/session/play/choices.js';
import { arrange, move, type Sketch } from '../support/arrange.js';
import { ALL_GAMES, playAtRandom } from '../support/random-play.js';

describe('a tap', () => {
  const cases: [title: string, sketch: Sketch, best: string][] = [
    ['prefers a foundation', { columns: ['2C', '3H'], home: 'AS AC' }, 't0>f1'],
    ['prefers a card to an empty column', { columns: ['', '', '7H'], waste: '6C' }, 'w>t2'],
    ['uses an empty column when nothing else fits', { columns: ['9D', '2D | 6C'] }, 't1>t2'],
    ['takes the next place to the right', { columns: ['7H', '6C', '7D', '7S'] }, 't1>t2'],
    ['goes round from the last place', { columns: ['7H', '7D', '7S 6C'] }, 't2>t0'],
    ['moves the run under the finger', { columns: ['2D 6C 5H', '7H'] }, 't0>t1:2'],
  ];
  for (const [title, sketch, best] of cases) {
    it(title, () => {
      expect(new Choices(arrange('thumb-and-pouch', sketch)).bestMove(move(best))).to.eql(
        move(best),
      );
    });
  }

  it('on the stock turns it, redeals where the rules allow, or says why not', () => {
    const drawIn = (variant: string, sketch: Sketch) =>
      new Choices(arrange(variant, sketch)).draw();
    expect(drawIn('thumb-and-pouch', {})).to.eql(move('s>w'));
    expect(drawIn('klondike', { rest: 'waste' })).to.eql(move('w>s:52'));
    expect(drawIn('thumb-and-pouch', { rest: 'waste' })).to.eql({ reason: 'stockSpent' });
    expect(drawIn('klondike', { columns: ['KS'], rest: 'home' })).to.eql({ reason: 'stockEmpty' });
  });

  it('prefers a cell to an empty column in FreeCell, and its own suit in Spider', () => {
    const bestIn = (variant: string, sketch: Sketch) =>
      new Choices(arrange(variant, sketch)).bestMove({ from: 'tableau-0', count: 1 });
    expect(bestIn('freecell', { columns: ['QS KS'], rest: 'home' })).to.eql(move('t0>c0'));
    expect(bestIn('spider', { columns: ['2D 6C', '7H', '7C'] })).to.eql(move('t0>t2'));
  });

  it('neither takes a card back from a foundation nor shifts a whole column sideways', () => {
    const position = arrange('thumb-and-pouch', { columns: ['9C', '3H'], home: '2C' });
    expect(new Choices(position).bestMove({ from: 'foundation-0', count: 1 })).to.equal(undefined);
    expect(new Choices(position).bestMove({ from: 'tableau-0', count: 1 })).to.equal(undefined);
  });
});

describe('a refusal', () => {
  const position = arrange('threes-company', {
    columns: ['4D | KH 9C', '5H 4H', '3S'],
    home: '3H',
    waste: '7S 8S',
  });

  it('says why cards cannot be picked up', () => {
    const reasonFor = (text: string) => new Choices(position).whyNotLift(move(text))?.reason;
    expect(['t0>t3:3', 't0>t3:2', 'w>t3:2', 't1>t3:2'].map(reasonFor)).to.eql([
      'faceDown',
      'notARun',
      'covered',
      undefined,
    ]);
  });

  it('says why they cannot be put down', () => {
    const reasonFor = (text: string) => new Choices(position).whyNotPlace(move(text))?.reason;
    expect(['t1>f0:2', 'f0>f1', 't1>w', 't1>t1', 't1>f0'].map(reasonFor)).to.eql([
      'oneAtATime',
      'betweenFoundations',
      'onlyFromStock',
      'samePile',
      undefined,
    ]);
  });

  it('names the cards that would fit', () => {
    expect(
      ['w>t0', 'w>f1', 'w>t2'].map((text) => new Choices(position).whyNotPlace(move(text))),
    ).to.eql([
      { reason: 'noFit', wanted: ['8C'] },
      { reason: 'noFit', wanted: ['3C', '3D', '3H', '3S'] },
      { reason: 'noFit', wanted: [] },
    ]);
  });
});

describe('the targets of a run', () => {
  for (const variant of ALL_GAMES) {
    it(`are its legal moves in ${variant}, and the only ones not refused`, () => {
      let runs = 0;
      for (const position of playAtRandom(deal(variant, 1), 60, 1).positions) {
        const moves = legalMoves(position).filter((legal) => !usesStock(legal));
        for (const run of moves) {
          const legal = moves.filter(({ from, count }) => from === run.from && count === run.count);
          const allowed = position.piles
            .map(({ id }) => id)
            .filter((to) => !new Choices(position).whyNotPlace({ ...run, to }));
          expect(new Choices(position).targetsOf(run)).to.eql(legal.map(targetOf));
          expect(allowed).to.eql(new Choices(position).targetsOf(run));
          runs++;
        }
      }
      expect(runs).to.be.above(0);
    });
  }
});
