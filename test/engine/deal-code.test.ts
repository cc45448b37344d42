import { expect } from 'chai';
import { allRulesets } from '../../src/games/catalog.js';
import { dealCode, dealLink, findDealCode, readDeal } from '../../src/games/deal-code.js';

const PAGE = 'https://example.org/games?page=2&solitaire=deuces:old#top';
const SEEDS = [
  ...['42', 'Two Words', ' padded ', '', 'the end.', 'why?', 'a,', '12:30', 'spider:1', '*'],
  ...['"quoted"', 'a"b', 'back\\slash.', 'tab\there', '50% & more #1+', 'naïve 🂡', '\u200bhid'],
];

describe('a deal’s code', () => {
  it('is the game and the seed', () => {
    expect(dealCode('klondike', 'Two Words')).to.equal('klondike:Two Words');
  });

  it('gives back its deal in every game, whatever the seed', () => {
    for (const { id: variant } of allRulesets()) {
      for (const seed of SEEDS) {
        const [code, link] = [dealCode(variant, seed), dealLink(PAGE, variant, seed)];
        const pastes = [code, ` ${code}\n`, `I won in 3:20. “${code}”`, link, `See (${link}).`];
        for (const pasted of pastes) expect(readDeal(pasted), pasted).to.eql({ variant, seed });
        expect(findDealCode(new URL(link).searchParams.get('solitaire')!)).to.eql({
          variant,
          seed,
        });
      }
    }
  });

  it('replaces the one in the page’s address, and keeps the rest of that', () => {
    expect(dealLink(PAGE, 'spider', '7')).to.equal(
      'https://example.org/games?page=2&solitaire=spider:7#top',
    );
  });
});

describe('pasted text', () => {
  const pastes = [
    'KLONDIKE-DRAW-THREE:42',
    'Klondike, draw three : 42',
    'klondike-draw-three：42',
    '\u200eklondike-draw-three:42\u200b\r\n',
    '"klondike-draw-three:42"',
    '`klondike-draw-three:42`',
    '**klondike-draw-three:42**',
    'klondike-draw-three:42.',
    'Try this: klondike-draw-three:42, it is hard!',
    'Can you win Klondike, draw three: 42?',
    'I won Klondike, draw three in 3:20, with 99 moves. klondike-draw-three:42',
    'example.org/?solitaire=klondike-draw-three%3A42&utm_source=mail',
    '<https://example.org/?a=1&amp;solitaire=klondike-draw-three:42>',
    '[my deal](https://example.org/?Solitaire=klondike-draw-three:42#top)',
  ];
  for (const pasted of pastes) {
    it(`names the deal in ${JSON.stringify(pasted)}`, () => {
      expect(readDeal(pasted)).to.eql({ variant: 'klondike-draw-three', seed: '42' });
    });
  }

  it('is a bare seed where it names no game', () => {
    for (const seed of ['42', 'My Birthday', '12:30', 'Round 1: final', 'why?', 'spider']) {
      expect(readDeal(` ${seed}\n`)).to.eql({ seed });
    }
  });

  it('is refused, with the cause, where dealing it would give other cards', () => {
    const unknown = ['Klondik: 42', 'pyramid:42', 'See https://example.org/', '?solitaire=42'];
    for (const pasted of unknown) expect(() => readDeal(pasted)).to.throw('names no known game');
    expect(() => readDeal('klondike: ')).to.throw('no seed');
    expect(() => readDeal('\u200b')).to.throw('no code');
    expect(() => readDeal('x'.repeat(300))).to.throw('at most 256');
    expect(() => readDeal('x'.repeat(5000))).to.throw('At most 4000');
  });
});
