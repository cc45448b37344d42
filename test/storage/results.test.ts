import { expect } from 'chai';
import { mergeResults, readResults, writeResults } from '../../src/storage/results.js';

describe('the time and the score of a win', () => {
  it('are read back as they were written, and are optional', () => {
    const text = 'a:W5w@g2q+4k=f5 b:W1+0=-k c:W1';
    const results = readResults(text);
    expect(results.map(({ seconds, score }) => [seconds, score])).to.eql([
      [164, 545],
      [0, -20],
      [undefined, undefined],
    ]);
    expect(writeResults(results)).to.equal(text);
  });

  it('are kept when a game is merged with itself, in either order', () => {
    const [[timed], [plain]] = ['a:W5w+4k=f5', 'a:W5w'].map(readResults);
    expect([mergeResults(timed, plain), mergeResults(plain, timed)]).to.eql([timed, timed]);
  });
});
