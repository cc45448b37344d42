import { expect } from 'chai';
import { reasonFor } from '../../../src/solvers/coach/reason.js';
import { arrange, move, type Sketch } from '../../support/arrange.js';

const FULL = ['9C', '9D', '9H', '9S', 'KC', 'KD'];
const SPIDER = ['9S 8S', 'KS', 'KS', 'KS', 'KS', 'KS', 'KS', 'KS', 'KS'];

const CASES: [reason: string, game: string, sketch: Sketch, line: string][] = [
  ['goesHome', 'klondike', { columns: ['5C | AS'] }, 't0>f0'],
  ['uncovers', 'klondike', { columns: ['5C | 8S', '9H'] }, 't0>t1'],
  ['freesColumn', 'klondike', { columns: ['8S', '9H'] }, 't0>t1 s>w'],
  ['playsWaste', 'klondike', { columns: ['9H'], waste: '8S' }, 'w>t0 s>w'],
  ['reaches 8S', 'klondike', { columns: ['9H'], stock: '8S', redealsUsed: 1 }, 's>w w>t0'],
  ['nothing', 'klondike', { columns: ['9D 8S', '9H'] }, 't0>t1 s>w'],
  ['makesRoom 8C', 'klondike', { columns: ['9D 8S', '9H'], waste: '8C' }, 't0>t1 w>t0'],
  ['makesRoom AH', 'klondike', { columns: ['3H'], home: '2S', waste: 'AH' }, 'f0>t0 w>t0'],
  ['seesStock', 'klondike-draw-three', { columns: ['9H', '8S'] }, 's>w:3'],
  ['buildsRun', 'forty-thieves', { columns: ['2D 8S', '9S'] }, 't0>t1 s>w'],
  ['keepsColumn', 'thumb-and-pouch', { columns: FULL, waste: '4S' }, 's>w'],
  ['seesStock', 'thumb-and-pouch', { columns: FULL, waste: '8S' }, 's>w'],
  ['seesStock', 'thumb-and-pouch', { columns: FULL.slice(1), waste: '4S' }, 's>w'],
  ['turnsStock', 'klondike', { columns: FULL.slice(0, 4), waste: '4S' }, 's>w'],
  ['freesCell', 'freecell', { columns: ['KS QS'], cells: 'JS', rest: 'home' }, 'c0>t1'],
  ['reaches QS', 'freecell', { columns: ['QS KS'], rest: 'home' }, 't0>c0 t0>f3'],
  ['fillsColumn', 'spider-one-suit', { columns: SPIDER }, 't0>t9 s>t0:10'],
  [
    'reaches 8S',
    'klondike-vegas',
    { stock: '8S 2C 2D', redealsUsed: 2, columns: ['9H'] },
    's>w:3 w>t0',
  ],
  ['uncovers', 'yukon', { columns: ['| 8S 2D', '9H'], rest: 'hidden' }, 't0>t1:2'],
  ['reaches AS', 'yukon', { columns: ['AS 8S', '9H'], rest: 'hidden' }, 't0>t1 t0>f0'],
  ['buildsRun', 'yukon', { columns: ['2D 8S', '9H', '3S'], rest: 'hidden' }, 't0>t1 t0>t2'],
  ['nothing', 'yukon', { columns: ['9D 8S', '2C 4C 9H'], rest: 'hidden' }, 't0>t1'],
  ['playsInARow', 'golf', { columns: ['6S', '7S'], waste: '5H' }, 't0>w t1>w'],
  ['uncovers', 'golf', { columns: ['KS 6S'], waste: '5H' }, 't0>w s>w'],
  ['clearsTable', 'golf', { columns: ['6S', 'KS'], waste: '5H' }, 't0>w s>w'],
  ['turnsStock', 'golf', { columns: ['6S', 'KS'], waste: '5H' }, 's>w'],
  ['clearsTable', 'pyramid', { columns: ['2S', 'KS', '3S'] }, 't1>f0'],
  ['thinsStock', 'pyramid', { columns: ['2S'], stock: 'KS' }, 's>f0'],
];

describe('the reason for fair advice', () => {
  for (const [reason, game, sketch, line] of CASES) {
    it(`is ${reason} for ${line} in ${game} with ${JSON.stringify(sketch)}`, () => {
      const found = reasonFor(arrange(game, sketch), line.split(' ').map(move));
      expect(found ? Object.values(found).join(' ') : 'nothing').to.equal(reason);
    });
  }
});
