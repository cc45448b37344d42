import { expect } from 'chai';
import { applyMove } from '../../src/engine.js';
import { arrange, move } from '../support/arrange.js';

describe('an illegal move', () => {
  const position = arrange('thumb-and-pouch', {
    columns: ['4D | 9S 3H 2C', '7H'],
    home: 'AC',
    waste: '5S',
  });

  const cases: [move: unknown, cause: string][] = [
    [null, 'a move is {from, to, count}, not null'],
    ['t0>t1', 'not "t0>t1"'],
    [move('t7>t0'), 'there is no pile "tableau-7"'],
    [move('t0>f4'), 'there is no pile "foundation-4"'],
    [{ from: 'waste', to: 'tableau-2' }, 'count must be a whole number from 1, not undefined'],
    [{ ...move('w>t2'), count: '1' }, 'not "1"'],
    [move('t0>t2:0'), 'not 0'],
    [move('t0>t2:1.5'), 'not 1.5'],
    [move('t2>t1'), 'tableau-2 is empty'],
    [move('t0>t2:3'), 'only 2 of the cards of tableau-0 can be lifted, not 3'],
    [move('t1>t1'), 'already on tableau-1'],
    [move('f0>f1'), 'never moves between foundations'],
    [move('t0>f0:2'), 'one card at a time'],
    [move('w>t1'), '5S does not go on tableau-1 (7H)'],
    [move('w>f1'), '5S does not go on foundation-1 (empty)'],
    [move('t1>w'), '7H does not go on waste'],
    [move('s>w:3'), `the stock's only move is {"from":"stock","to":"waste","count":1}`],
    [move('w>s'), 'no redeal is left'],
  ];
  for (const [illegal, cause] of cases) {
    it(`throws with the cause: ${cause}`, () => {
      expect(() => applyMove(position, illegal as never)).to.throw(cause);
    });
  }
});
