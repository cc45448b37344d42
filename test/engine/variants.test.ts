import { expect } from 'chai';
import {
  applyMove,
  deal,
  defineVariant,
  legalMoves,
  toLayout,
  type Rules,
} from '../../src/engine.js';
import { arrange, cardsIn, move } from '../support/arrange.js';
import { ALL_GAMES, playAtRandom } from '../support/random-play.js';

const idOf = (name: unknown) => toLayout(deal(name as string, 1)).variant;

const rules: Rules = {
  name: 'Sevens & Co',
  decks: 1,
  baseRank: '7',
  foundations: 'dealt',
  columns: [3, 0, 2],
  faceUp: 'last',
  build: 'any-suit',
  runsMove: true,
  emptyColumn: 'highest',
  turn: 2,
  redeals: 2,
};

describe('the name of a variant', () => {
  const spellings = {
    'threes-company': [' Threes-Company\n', 'THREES_COMPANY', "Three's Company", 'Three’s Company'],
    'thumb-and-pouch': ['Thumb and Pouch', 'Thumb & Pouch', 'thumb_and_pouch', 'thumbAndPouch'],
    'forty-thieves': ['Forty Thieves', 'Forty\u00a0Thieves'],
  };
  for (const [id, names] of Object.entries(spellings)) {
    it(`finds ${id} however it is typed`, () => {
      expect(names.map(idOf)).to.eql(names.map(() => id));
    });
  }

  it('when unknown, is refused with a list of the known ones', () => {
    for (const name of ['canfield', '', 'constructor', undefined, 3]) {
      for (const id of ALL_GAMES) {
        const game = id.replace('chinaman', 'klondike-other-suit');
        expect(() => idOf(name)).to.throw(new RegExp(`The known ones are (.+, )?${game}[,.]`));
      }
    }
  });
});

describe('defineVariant', () => {
  before(() => defineVariant('sevens', rules));

  it('adds a game that is found by id or name', () => {
    expect(['sevens', 'Sevens and Co'].map(idOf)).to.eql(['sevens', 'sevens']);
  });

  it('deals it by its rules', () => {
    const { tableau, foundations, stock } = toLayout(deal('sevens', 1));
    expect(tableau.map(({ down, up }) => `${down.length}+${up.length}`).join()).to.equal(
      '2+1,0+0,1+1',
    );
    expect(foundations).to.eql([['7C'], ['7D'], ['7H'], ['7S']]);
    expect(stock).to.have.length(43);
  });

  it('plays it by its rules', () => {
    const position = arrange('sevens', { columns: ['AC', '6D'], waste: 'KC' });
    expect(legalMoves(position)).to.have.deep.members(['s>w:2', 'w>t0', 't1>t2'].map(move));
    expect(toLayout(applyMove(position, move('w>t0'))).tableau[0].up).to.eql(['AC', 'KC']);
    const { positions } = playAtRandom(deal('sevens', 1), 300, 1);
    expect(new Set(cardsIn(toLayout(positions.at(-1)!))).size).to.equal(52);
  });

  it('keeps its own copy of the rules', () => {
    const columns = [1, 1];
    defineVariant('copied', { ...rules, name: 'Copied', columns });
    columns.push(1);
    expect(toLayout(deal('copied', 1)).tableau).to.have.length(2);
  });

  it('may deal every card to the columns', () => {
    defineVariant('no-stock', { ...rules, name: 'No stock', columns: [24, 24] });
    expect(toLayout(deal('no-stock', 1)).stock).to.eql([]);
  });

  it('refuses an id that is taken, in any spelling', () => {
    for (const id of ['sevens', 'se-vens']) {
      expect(() => defineVariant(id, rules)).to.throw(`The id "${id}" is already taken`);
    }
  });

  it('refuses an id that is malformed', () => {
    for (const id of ['', 'My Game', '-x', 'a:b', 'x'.repeat(61), 7]) {
      expect(() => defineVariant(id as string, rules)).to.throw('An id is 1 to 60 lower-case');
    }
  });

  const cases: [change: object, cause: string][] = [
    [{ jokers: 2 }, 'Unknown option "jokers"'],
    [{ name: ' ' }, 'name must be text of 1 to 60 characters'],
    [{ decks: 3 }, 'decks must be one of 1, 2, not 3'],
    [{ baseRank: '10' }, 'baseRank must be one of'],
    [{ foundations: undefined }, 'foundations must be one of "empty", "dealt", not undefined'],
    [{ columns: [] }, 'columns must be a list of 1 to 13 whole numbers'],
    [{ columns: Array(14).fill(1) }, 'columns must be a list of 1 to 13'],
    [{ columns: [1, -1] }, 'columns must be a list'],
    [{ columns: [25, 24] }, 'The columns are dealt 49 cards, but there are 48'],
    [{ faceUp: 'none' }, 'faceUp must be one of'],
    [{ build: 'up' }, 'build must be one of'],
    [{ runsMove: 'yes' }, 'runsMove must be one of true, false'],
    [{ emptyColumn: 'king' }, 'emptyColumn must be one of'],
    [{ turn: 0 }, 'turn must be one of 1, 2, 3'],
    [{ redeals: Infinity }, 'redeals must be a whole number or "unlimited"'],
  ];
  for (const [change, cause] of cases) {
    it(`refuses rules that cannot work: ${cause}`, () => {
      expect(() => defineVariant('broken', { ...rules, ...change })).to.throw(cause);
      expect(() => idOf('broken')).to.throw('Unknown variant');
    });
  }
});
