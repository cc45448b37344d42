import { expect } from 'chai';
import { deal, toLayout } from '../../src/engine.js';
import { allGames, requireRuleset } from '../../src/games/catalog.js';
import { dealCode, dealLink } from '../../src/games/deal-code.js';
import { readLinkedDeal } from '../../src/games/read-code.js';
import { readDeal as readDealIn } from '../../src/games/read-deal.js';

const readDeal = (text: string, current = 'deuces') => readDealIn(text, requireRuleset(current));

const PAGE = 'https://example.org/games?page=2&solitaire=deuces:old#top';
const SEEDS = [
  ...['42', 'Two Words', ' padded ', '', 'the end.', 'why?', 'a,', '12:30', 'spider:1', '*'],
  ...['"quoted"', 'a"b', 'back\\slash.', 'tab\there', '50% & more #1+', 'naïve 🂡', '\u200bhid'],
  ...[
    '0617',
    '#617',
    '11,982',
    '3000000000',
    '42!',
    '42 try this one',
    '2026-12-03',
    '1-a',
    '６１７',
  ],
];

describe('a deal’s code', () => {
  it('is the game and the seed', () => {
    const codes = ['42', 'k3x9q2m7a', 'Two Words'].map((seed) =>
      dealCode(requireRuleset('klondike'), seed),
    );
    expect(codes).to.eql(['klondike:42', 'klondike:k3x9q2m7a', 'klondike:"Two Words"']);
  });

  it('gives back its deal in every game, whatever the seed', () => {
    for (const ruleset of allGames()) {
      const variant = ruleset.id;
      for (const seed of SEEDS) {
        const [code, link] = [dealCode(ruleset, seed), dealLink(PAGE, ruleset, seed)];
        const pastes = [
          code,
          `${code} try this one!`,
          `Try ${code}!`,
          ` ${code}\n`,
          `I won in 3:20. “${code}”`,
          link,
          `See (${link}).`,
        ];
        for (const pasted of pastes) expect(readDeal(pasted), pasted).to.eql({ variant, seed });
        expect(readLinkedDeal(new URL(link).searchParams.get('solitaire')!)).to.eql({
          variant,
          seed,
        });
      }
    }
  });

  it('replaces the one in the page’s address, and keeps the rest of that', () => {
    expect(dealLink(PAGE, requireRuleset('spider'), '7')).to.equal(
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
    'klondike-draw-three:42 try this one',
    'klondike-draw-three:42!',
    'klondike-draw-three:#42',
    'klondike-draw-three:42😀',
    'klondike-draw-three:“42”',
    '(klondike-draw-three:42 is hard)',
    'Try this Klondike: klondike-draw-three:42',
    'Try this Klondike: klondike-draw-three: 42',
    'Klondike, draw three #42',
    '_klondike-draw-three:42_',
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
      expect(readDeal(` ${seed}\n`)).to.eql({ variant: 'deuces', seed });
    }
  });

  it('is a bare number, whatever stands round it', () => {
    for (const text of ['42!', '42.', '“42”', '#42', 'Game #42', 'Seed: 42', '42 try this one']) {
      expect(readDeal(text), text).to.eql({ variant: 'deuces', seed: '42' });
    }
  });

  it('is refused, with the cause, where dealing it would give other cards', () => {
    const unknown = [
      'Klondik: 42',
      'canfield:42',
      'Canfield:42',
      'Try this klondyke:42',
      'See https://example.org/',
      '?solitaire=42',
    ];
    for (const pasted of unknown) expect(() => readDeal(pasted)).to.throw('names no known game');
    for (const pasted of ['klondike:my seed', 'klondike:why?', 'Try Klondike: it is hard']) {
      expect(() => readDeal(pasted)).to.throw('not clear where the seed ends');
    }
    expect(() => readDeal('klondike: ')).to.throw('no seed');
    expect(() => readDeal('\u200b')).to.throw('no code');
    expect(() => readDeal('x'.repeat(300))).to.throw('at most 256');
    expect(() => readDeal('x'.repeat(5000))).to.throw('At most 4000');
  });
});

describe('a link that an earlier release made', () => {
  it('gives the very seed that it was made from', () => {
    for (const seed of ['0617', '#617', 'Two Words', 'why?']) {
      const link = `https://example.org/?${new URLSearchParams({ solitaire: `freecell:${seed}` })}`;
      expect(readDeal(link)).to.eql({ variant: 'freecell', seed });
    }
  });
});

describe('a FreeCell deal’s number', () => {
  const spellings = {
    617: [
      '617',
      '#617',
      '0617',
      'Game #617',
      'FreeCell 617',
      'Spiel Nr. 617',
      '№617',
      '６１７',
      '617!',
    ],
    11982: [
      '11,982',
      '11 982',
      '11\u202f982',
      '11.982',
      '11’982',
      'freecell: 11,982 is lost',
      'freecell:11 982',
    ],
    2147483647: ['2,147,483,647'],
  };
  for (const [seed, texts] of Object.entries(spellings)) {
    it(`is ${seed} however it is written`, () => {
      for (const text of texts) {
        expect(readDeal(text, 'freecell'), text).to.eql({ variant: 'freecell', seed });
      }
    });
  }

  it('is found from another game, once FreeCell is named', () => {
    const texts = [
      'FreeCell617',
      'freecell:No.617',
      'Try freecell:Game 617',
      'Try FreeCell game #617!',
      'freecell:0617 took me 99 moves',
    ];
    for (const text of texts) expect(readDeal(text)).to.eql({ variant: 'freecell', seed: '617' });
    const [first] = toLayout(deal('freecell', '617')).tableau;
    expect(first.up.join(' ')).to.equal('7D TD TH KD 4C 4S JD');
  });

  it('is refused where other programs have no such deal, or a different one', () => {
    for (const text of ['2147483648', '#0', '-1', 'freecell:8,589,934,591']) {
      expect(() => readDeal(text, 'freecell'), text).to.throw('numbered from 1 to 2147483647');
    }
    for (const text of [
      '6.17',
      '617 or 618',
      '1,23,456',
      '٦١٧',
      'freecell:617 100 moves',
      'Spider 2 suits 42',
    ]) {
      expect(() => readDeal(text, 'freecell'), text).to.throw('not clear which deal');
    }
  });

  it('leaves a seed of letters alone, and one in quotes', () => {
    const seeds = ['k3x9q2m7a', 'birthday', '"0617"'].map(
      (text) => readDeal(text, 'freecell').seed,
    );
    expect(seeds).to.eql(['k3x9q2m7a', 'birthday', '0617']);
  });
});
