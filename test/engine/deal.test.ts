import { expect } from 'chai';
import { DECK } from '../../src/engine/cards.js';
import { deal, toLayout } from '../../src/engine.js';
import { shuffled } from '../../src/engine/shuffle.js';
import { fixtureJson } from '../support/fixtures.js';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => String(index));

/** How many standard deviations the counts' chi-squared lies from that of a fair draw. */
function deviation(counts: number[], freedom = counts.length - 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

describe('deal', () => {
  it('gives the deals that earlier releases gave', async () => {
    const pinned = await fixtureJson('pinned-deals.json');
    expect(pinned).to.have.length(9);
    for (const { variant, seed, columns, stock } of pinned) {
      const layout = toLayout(deal(variant, seed));
      const dealt = layout.tableau.map(({ down, up }) => [...down, ...up].join(' ')).join(', ');
      expect([dealt, layout.stock.join(' ')], `${variant} "${seed}"`).to.eql([columns, stock]);
    }
  });

  it('counts a number as its decimal text', () => {
    for (const seed of [0, 42, -7, 1.5]) {
      expect(toLayout(deal('klondike', seed))).to.eql(toLayout(deal('klondike', `${seed}`)));
    }
  });

  it('tells apart seeds that differ only in case, space, order or length', () => {
    const similar = ['ab', 'ba', 'Ab', 'ab ', ' ab', 'ab\0', '1', '01', '1.0', '', '\0'];
    const stocks = similar.map((seed) => toLayout(deal('klondike', seed)).stock.join());
    expect(new Set(stocks).size).to.equal(similar.length);
  });

  it('takes a seed of 256 characters, every one of which counts', () => {
    const [a, b] = ['a', 'b'].map((end) => toLayout(deal('klondike', 'x'.repeat(255) + end)));
    expect(a.stock).not.to.eql(b.stock);
  });

  it('refuses a longer seed', () => {
    expect(() => deal('klondike', 'x'.repeat(257))).to.throw('at most 256 characters, not 257');
  });

  it('refuses a seed that is neither text nor a finite number', () => {
    for (const seed of [undefined, null, NaN, Infinity, true, {}, ['1']]) {
      expect(() => deal('klondike', seed as never)).to.throw('A seed must be text or a number');
    }
  });
});

describe('the shuffle', () => {
  it('gives each order of five cards equally often', () => {
    const counts = new Map<string, number>();
    for (const seed of seeds(24_000)) {
      const order = shuffled([...'abcde'], seed).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).to.equal(120);
    expect(deviation([...counts.values()])).to.be.below(4);
  });

  it('puts each card in each place equally often', () => {
    const counts = Array(52 * 52).fill(0);
    for (const seed of seeds(10_000)) {
      shuffled([...DECK.keys()], seed).forEach((card, place) => counts[card * 52 + place]++);
    }
    expect(deviation(counts, 51 * 52)).to.be.below(4);
  });

  for (const prefix of ['', 'daily-2026-01-']) {
    describe(`of neighbouring seeds such as "${prefix}7" and "${prefix}8"`, () => {
      const packs = seeds(10_001).map((seed) => shuffled([...DECK.keys()], prefix + seed));

      it('leaves no more cards in the same place than chance does', () => {
        const shared = packs
          .slice(1)
          .flatMap((pack, index) => pack.filter((card, place) => packs[index][place] === card));
        // Chance shares one card a pair, with a variance of one.
        expect(shared.length).to.be.closeTo(10_000, 400);
      });

      it('draws first cards that say nothing about each other', () => {
        const counts = Array(13 * 13).fill(0);
        for (let index = 1; index < packs.length; index++) {
          counts[(packs[index - 1][51] % 13) * 13 + (packs[index][51] % 13)]++;
        }
        expect(deviation(counts)).to.be.below(4);
      });
    });
  }
});
