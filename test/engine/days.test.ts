import { expect } from 'chai';
import { dailySeed } from '../../src/engine.js';
import { addDays, readDay } from '../../src/engine/days.js';

describe('a date', () => {
  it('is read as people write it', () => {
    const spellings = ['2026-12-03', '2026-12-3', ' 2026/12/03 ', '2026.12.3', '20261203'];
    for (const text of [...spellings, '3 December 2026', 'Dec 3rd, 2026', '2026 DEC 03']) {
      expect(readDay(text), text).to.equal('2026-12-03');
    }
    expect(['25/12/2026', '12/25/2026', '5.5.2026'].map(readDay)).to.eql([
      '2026-12-25',
      '2026-12-25',
      '2026-05-05',
    ]);
  });

  it('is refused when it could be two days', () => {
    expect(() => readDay('03/12/2026')).to.throw('could be 2026-12-03 or 2026-03-12');
  });

  it('is refused when there is no such day', () => {
    const texts = ['2026-02-30', '2026-13-01', '26-12-03', '3 Smarch 2026', '', 'today'];
    for (const text of [...texts, '2026-12-03T23:00Z']) {
      expect(() => readDay(text), text).to.throw('There is no date');
    }
    for (const value of [null, 20261203, new Date(0), '2'.repeat(41)]) {
      expect(() => readDay(value)).to.throw('A date is text');
    }
  });

  it('is counted over months, years and leap days', () => {
    expect(['2026-03-01', '2028-03-01', '2027-01-01'].map((day) => addDays(day, -1))).to.eql([
      '2026-02-28',
      '2028-02-29',
      '2026-12-31',
    ]);
  });

  it('gives one daily seed, however it and the game are spelt', () => {
    expect(dailySeed('Thumb & Pouch', '2027/1/1')).to.equal('365i');
  });
});
