import { expect } from 'chai';
import { legalMoves, replay, scoreOf } from '../../src/engine.js';
import { layoutOf, move, type Sketch } from '../support/arrange.js';

function scoreAfter(variant: string, sketch: Sketch, moves: string[], undone: string[] = []) {
  const start = {
    version: 1,
    variant,
    seed: null,
    layout: layoutOf(variant, sketch),
    elapsedMs: 9,
  };
  return scoreOf({ ...start, moves: moves.map(move), undone: undone.map(move) });
}

describe('a score', () => {
  const sketch: Sketch = { columns: ['9C | AH', '2H', '3S'], rest: 'waste' };

  it('gives 10 for a card home and 5 for one turned up, and takes back what is undone', () => {
    expect(scoreAfter('klondike', sketch, ['t0>f0', 't1>f0'])).to.equal(25);
    expect(scoreAfter('klondike', sketch, ['t0>f0'], ['t1>f0'])).to.equal(15);
    expect(scoreAfter('klondike', sketch, ['t0>f0', 't1>f0', 'f0>t2'])).to.equal(15);
  });

  it('takes 20 for a redeal, but never goes below 0', () => {
    expect(scoreAfter('klondike', sketch, ['t0>f0', 't1>f0', 'w>s:48'])).to.equal(5);
    expect(scoreAfter('klondike', sketch, ['w>s:48'])).to.equal(0);
  });

  it('carries no debt, so a move that scores always shows', () => {
    const presses = [...Array(8).fill('s>w:3'), 'w>s:24'];
    const record = { version: 1, variant: 'klondike-draw-three', seed: '1', elapsedMs: 0 };
    const redealt = { ...record, moves: presses.map(move) };
    const home = legalMoves(replay(redealt)).find(({ to }) => to === 'foundation-0')!;
    expect(scoreOf({ ...record, moves: [...redealt.moves, home] })).to.equal(15);
    const backAndForth = ['t0>f0', 't1>f0', 'w>s:48', 'f0>t2', 't2>f0'];
    expect(scoreAfter('klondike', sketch, backAndForth.slice(0, -1))).to.equal(0);
    expect(scoreAfter('klondike', sketch, backAndForth)).to.equal(10);
  });

  it('counts nothing for a card that was dealt home, whether or not it stays', () => {
    const dealt = { columns: ['4H'], home: '3H 3S' };
    expect(scoreAfter('threes-company', dealt, ['t0>f0', 'f1>t1'])).to.equal(10);
    expect(scoreAfter('threes-company', dealt, ['f1>t1', 't1>f1'])).to.equal(0);
  });

  it('in Spider starts at 500, loses 1 a move and gains 100 a run', () => {
    const columns = ['KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS'];
    expect(scoreAfter('spider', { columns }, [])).to.equal(500);
    expect(scoreAfter('spider', { columns }, ['t1>t2', 't2>t0'])).to.equal(598);
  });
});
