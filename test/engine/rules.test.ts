import { expect } from 'chai';
import { applyMove, deal, isWon, legalMoves, toLayout } from '../../src/engine.js';
import { arrange, move, type Sketch } from '../support/arrange.js';
import { GAMES } from '../support/random-play.js';

// The rules are spelled out here a second time, so that a slip in a game's data cannot pass.
const ACE_LOW = 'A23456789TJQK';
const STAIRS = [1, 2, 3, 4, 5, 6, 7];
const ONE_DECK = { ranks: ACE_LOW, foundations: 4, dealtHome: false, columns: STAIRS, stock: 24 };
const TWO_DECKS = { foundations: 8, allUp: true, onClubs: 'C', kingsOnly: false, turn: 1 };
const EXPECTED = {
  'threes-company': {
    ...TWO_DECKS,
    ranks: '3456789TJQKA2',
    dealtHome: true,
    columns: Array(8).fill(1),
    stock: 88,
    runsMove: true,
    redeals: 0,
  },
  'thumb-and-pouch': {
    ...ONE_DECK,
    allUp: false,
    onClubs: 'DHS',
    runsMove: true,
    kingsOnly: false,
    turn: 1,
    redeals: 0,
  },
  klondike: {
    ...ONE_DECK,
    allUp: false,
    onClubs: 'DH',
    runsMove: true,
    kingsOnly: true,
    turn: 1,
    redeals: Infinity,
  },
  chinaman: {
    ...ONE_DECK,
    allUp: false,
    onClubs: 'DHS',
    runsMove: true,
    kingsOnly: true,
    turn: 3,
    redeals: 1,
  },
  'forty-thieves': {
    ...TWO_DECKS,
    ranks: ACE_LOW,
    dealtHome: false,
    columns: Array(10).fill(4),
    stock: 64,
    runsMove: false,
    redeals: 0,
  },
  deuces: {
    ...TWO_DECKS,
    ranks: '23456789TJQKA',
    dealtHome: true,
    columns: Array(10).fill(1),
    stock: 86,
    runsMove: false,
    redeals: 0,
  },
};

for (const game of GAMES as (keyof typeof EXPECTED)[]) {
  const rules = EXPECTED[game];
  const { ranks } = rules;
  const [base, second, third] = ranks;
  const last = ranks[12];
  /** A suit that goes on clubs, and that clubs go on. */
  const fit = rules.onClubs[0];

  const after = (sketch: Sketch, ...moves: string[]) =>
    toLayout(moves.map(move).reduce(applyMove, arrange(game, sketch)));
  const allows = (sketch: Sketch, text: string) =>
    legalMoves(arrange(game, sketch)).some(
      (legal) => JSON.stringify(legal) === JSON.stringify(move(text)),
    );

  describe(`the rules of ${game}`, () => {
    describe('the deal', () => {
      const layout = toLayout(deal(game, 'rules'));

      it('fills the columns, with the right cards face up', () => {
        expect(layout.tableau.map(({ down, up }) => [down.length, up.length])).to.eql(
          rules.columns.map((size) => (rules.allUp ? [0, size] : [size - 1, 1])),
        );
      });

      it(rules.dealtHome ? `puts a ${base} on each foundation` : 'leaves foundations empty', () => {
        expect(layout.foundations.map((pile) => pile.map((card) => card[0]))).to.eql(
          Array(rules.foundations).fill(rules.dealtHome ? [base] : []),
        );
      });

      it(`leaves ${rules.stock} cards in the stock and none in the waste`, () => {
        expect(layout.stock).to.have.length(rules.stock);
        expect(layout.waste).to.eql([]);
      });
    });

    describe('a foundation', () => {
      it('when empty, takes the base rank of any suit and no other rank', () => {
        for (const suit of 'CDHS') {
          const taken = [...ranks].filter((rank) => allows({ waste: rank + suit }, 'w>f2'));
          expect(taken).to.eql([base]);
        }
      });

      it(`builds up in suit through ${ranks}`, () => {
        const suit = [...ranks].map((rank) => `${rank}H`);
        const built = after({ waste: suit.toReversed().join(' ') }, ...Array(13).fill('w>f0'));
        expect(built.foundations[0]).to.eql(suit);
        expect(allows({ home: `${base}H`, waste: `${second}D` }, 'w>f0')).to.equal(false);
        expect(allows({ home: `${base}H`, waste: `${third}H` }, 'w>f0')).to.equal(false);
      });

      it('takes nothing after its thirteenth card', () => {
        const next = rules.foundations === 8 ? `${base}H` : `${base}S`;
        expect(allows({ home: `${last}H`, waste: next }, 'w>f0')).to.equal(false);
      });

      it('takes one card at a time', () => {
        const sketch = { home: `${second}C`, columns: [`${third}C ${second}${fit}`] };
        expect(allows(sketch, 't0>f0:2')).to.equal(false);
      });

      it('gives its top card, and only that, back to a column that accepts it', () => {
        const sketch = { home: `${second}${fit}`, columns: [`${third}C`, `${last}C`] };
        expect(after(sketch, 'f0>t0').tableau[0].up).to.eql([`${third}C`, second + fit]);
        expect(allows(sketch, 'f0>t1')).to.equal(false);
        expect(allows(sketch, 'f0>t2:2')).to.equal(false);
      });

      it('gives a card back to an empty column that accepts it', () => {
        expect(allows({ home: `${last}S` }, 'f0>t0')).to.equal(true);
        expect(allows({ home: `${base}S` }, 'f0>t0')).to.equal(!rules.kingsOnly);
      });

      it('never gives a card to another foundation', () => {
        expect(allows({ home: `${base}S` }, 'f0>f1')).to.equal(false);
      });
    });

    describe('a column', () => {
      it(`builds down through ${[...ranks].reverse().join('')}, and no further`, () => {
        for (const [height, rank] of [...ranks].entries()) {
          const taken = [...ranks].filter((other) =>
            allows({ columns: [`${rank}C`], waste: other + fit }, 'w>t0'),
          );
          expect(taken, `on ${rank}C`).to.eql(height ? [ranks[height - 1]] : []);
        }
      });

      it(`takes a 6 of ${rules.onClubs} on the 7 of clubs`, () => {
        const taken = [...'CDHS'].filter((suit) =>
          allows({ columns: ['7C'], waste: `6${suit}` }, 'w>t0'),
        );
        expect(taken.join('')).to.equal(rules.onClubs);
      });

      it(`when empty, takes ${rules.kingsOnly ? 'only a King' : 'any card'}`, () => {
        const taken = [...ranks].filter((rank) => allows({ waste: `${rank}D` }, 'w>t0'));
        expect(taken.join('')).to.equal(rules.kingsOnly ? 'K' : ranks);
      });

      it('turns up the card that a move uncovers, as part of that move', () => {
        const { tableau } = after({ columns: [`4D 9S | ${base}H`] }, 't0>f0');
        expect(tableau[0]).to.eql({ down: ['4D'], up: ['9S'] });
      });

      it('keeps face-down cards out of a run, even those that fit', () => {
        expect(allows({ columns: [`8${fit} | 7C`, '9C'] }, 't0>t1:2')).to.equal(false);
      });

      it('keeps a covered card in place', () => {
        const sketch = { columns: [`${base}H 9S`] };
        expect(allows(sketch, 't0>f0')).to.equal(false);
        expect(allows(sketch, 't0>f0:2')).to.equal(false);
      });
    });

    describe('a run', () => {
      const run = `KC Q${fit} JC T${fit}`;

      if (!rules.runsMove) {
        it('moves only one card at a time, even with columns empty', () => {
          const sketch = { columns: [run, 'QC'] };
          expect(allows(sketch, 't0>t1:2')).to.equal(false);
          expect(allows(sketch, 't0>t2:2')).to.equal(false);
          expect(allows(sketch, 't0>t2')).to.equal(true);
        });
        return;
      }

      it('moves in part, with no column empty', () => {
        const others = ['4S', '5S', '6S', '7S', '8S', '9S'];
        const { tableau } = after(
          { columns: [run, fit === 'C' ? 'QC' : 'QH', ...others] },
          't0>t1:2',
        );
        expect(tableau[0].up).to.eql(['KC', `Q${fit}`]);
        expect(tableau[1].up.slice(1)).to.eql(['JC', `T${fit}`]);
      });

      it(`moves into an empty column ${rules.kingsOnly ? 'from a King' : 'in any part'}`, () => {
        const counts = [1, 2, 3, 4].filter((count) => allows({ columns: [run] }, `t0>t1:${count}`));
        expect(counts).to.eql(rules.kingsOnly ? [4] : [1, 2, 3, 4]);
      });

      it('holds together only where each card is built on the last', () => {
        const together = [...'CDHS'].filter((suit) =>
          allows({ columns: [`KC Q${suit}`] }, 't0>t1:2'),
        );
        expect(together.join('')).to.equal(rules.onClubs);
        expect(allows({ columns: [`KC J${fit}`] }, 't0>t1:2')).to.equal(false);
      });
    });

    describe('the stock and the waste', () => {
      const turn = `s>w:${rules.turn}`;

      it(`turn ${rules.turn} at a time, one by one, so the last turned ends on top`, () => {
        const sketch = { stock: '7D 8D 9D' };
        expect(after(sketch, turn).waste).to.eql(['9D', '8D', '7D'].slice(0, rules.turn));
        expect([1, 2, 3].filter((count) => allows(sketch, `s>w:${count}`))).to.eql([rules.turn]);
      });

      it('turn fewer if fewer remain', () => {
        expect(after({ stock: '9D', rest: 'waste' }, 's>w').stock).to.eql([]);
      });

      it('play only the top card of the waste', () => {
        expect(allows({ waste: `${base}H 9S` }, 'w>f0')).to.equal(false);
        expect(allows({ waste: `KC Q${fit}` }, 'w>t0:2')).to.equal(false);
        expect(allows({ stock: `${base}H` }, 's>f0')).to.equal(false);
      });

      it('put nothing on the waste except from the stock', () => {
        const position = arrange(game, { waste: '7C', columns: [`6${fit}`], home: `${base}S` });
        expect(legalMoves(position).filter(({ to }) => to === 'waste')).to.eql([move(turn)]);
      });

      it(`allow ${rules.redeals} redeals, each turning the waste over unshuffled`, () => {
        let position = deal(game, 'redeals');
        const { stock } = toLayout(position);
        let redeals = 0;
        while (redeals < 5) {
          const press = legalMoves(position).find(({ from, to }) => [from, to].includes('stock'));
          if (!press) break;
          position = applyMove(position, press);
          if (press.to === 'stock') {
            expect(toLayout(position)).to.deep.include({ stock, redealsUsed: ++redeals });
          }
        }
        expect(redeals).to.equal(Math.min(rules.redeals, 5));
      });

      it('allow no redeal while the stock has cards, or when the waste has none', () => {
        expect(allows({ waste: '7C' }, 'w>s')).to.equal(false);
        const bare = arrange(game, { columns: ['7C'], rest: 'hidden' });
        expect(legalMoves(bare).filter(({ to }) => to === 'stock')).to.eql([]);
      });
    });

    it('is won when every card is on a foundation, and not before', () => {
      const position = arrange(game, { waste: `${last}S`, rest: 'home' });
      expect(isWon(position)).to.equal(false);
      expect(isWon(applyMove(position, move(`w>f${rules.foundations - 1}`)))).to.equal(true);
    });

    if (rules.dealtHome) {
      it('lets a dealt card leave its foundation and come back', () => {
        const start = deal(game, 'rules');
        const sketch = { home: `${base}C`, columns: [`${second}C`] };
        expect(toLayout(start).foundations[0]).to.eql([`${base}C`]);
        expect(after(sketch, 'f0>t0').foundations[0]).to.eql([]);
        expect(after(sketch, 'f0>t0', 't0>f5').foundations[5]).to.eql([`${base}C`]);
      });
    }
  });
}
