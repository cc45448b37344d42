import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import {
  applyMove,
  deal,
  defineVariant,
  formatMoves,
  formatPosition,
  isWon,
  parseMoves,
  parsePosition,
  toLayout,
  type Move,
} from '../../src/engine.js';
import { readCommentary } from '../../src/games/notation/moves.js';
import { readGame, writeGame, writeTag } from '../../src/games/notation/whole-game.js';
import { move } from '../support/arrange.js';
import { ALL_GAMES, playAtRandom, seededRandom } from '../support/random-play.js';

const ENDING = 'Foundations: H-K C-K D-K S-9\nFreecells: - QS\n: KS TS\n:\n: JS';
/** What `fc-solve -m -snx` prints for FreeCell's first deal. */
const SOLUTION = readFileSync('test/fixtures/freecell-1-solution.txt', 'utf8');

const layoutOf = (variant: string, text: string) => toLayout(parsePosition(variant, text));

describe('a position and its moves go to text and back', () => {
  before(() => {
    const columns = Array(13).fill(2);
    defineVariant('wide', { extends: 'deuces', name: 'Wide', columns, runsMove: true });
    defineVariant('roomy', { extends: 'freecell', name: 'Roomy', cells: 7 });
  });

  for (const variant of [...ALL_GAMES, 'wide', 'roomy']) {
    it(`in ${variant}`, () => {
      for (let seed = 0; seed < 3; seed++) {
        const { positions, moves } = playAtRandom(deal(variant, seed), 120, seed);
        const [start] = positions;
        expect(parseMoves(start, formatMoves(start, moves))).to.eql(moves);
        for (const position of positions.filter((_, index) => index % 12 === 0)) {
          expect(layoutOf(variant, formatPosition(position))).to.eql(toLayout(position));
        }
      }
    });
  }
});

describe('parsePosition', () => {
  it('reads the same however the text was typed or pasted', () => {
    const forms = [
      `\ufeff${ENDING.replaceAll('\n', '\r\n\r\n')}\r\n`,
      ENDING.replaceAll('\n', ' / ').toLowerCase(),
      ENDING.replaceAll('\n', '\n\t  ').replaceAll(' ', '\u00a0'),
      `“${ENDING.replaceAll('-', '–').replace('–', '‑')}”`,
      ENDING.replace('TS', '10♠️').replace('JS', 'J♤').replace('KS', 'KS,').replace('H-K', '♥ - K'),
      'Founds: KH KC KD 9S / FC: * QS / KS TS / - / JS',
    ];
    for (const form of forms)
      expect(layoutOf('freecell', form), form).to.eql(layoutOf('freecell', ENDING));
    const { cells, tableau, foundations } = layoutOf('freecell', ENDING);
    expect(cells).to.eql([[], ['QS'], [], []]);
    expect(tableau.slice(0, 4).map(({ up }) => up)).to.eql([['KS', 'TS'], [], ['JS'], []]);
    expect(foundations.map((cards) => cards.at(-1))).to.eql(['KH', 'KC', 'KD', '9S']);
  });

  it('lists the stock from its next card, the waste to its top card, and backs in brackets', () => {
    const { stock, waste, tableau } = layoutOf(
      'klondike',
      'Stock: 4C 2C\nWaste: QS 8C\n(5H) <6H 7H> 3C',
    );
    expect([stock.slice(-2), stock.length, waste]).to.eql([['2C', '4C'], 46, ['QS', '8C']]);
    expect(tableau[0]).to.eql({ down: ['5H', '6H', '7H'], up: ['3C'] });
  });

  it('fills each ? and then the stock, in an order that never changes', () => {
    const { tableau, stock } = layoutOf('klondike', '(?) (?) KS / ? / Stock: 2C');
    expect([tableau.slice(0, 2), stock.slice(-4)]).to.eql([
      [
        { down: ['9S', 'KC'], up: ['KS'] },
        { down: [], up: ['6H'] },
      ],
      ['QC', 'AS', 'TH', '2C'],
    ]);
  });

  it('puts the other cards home only if they all can be, and nothing says otherwise', () => {
    const homeIn = (variant: string, text: string) =>
      layoutOf(variant, text).foundations.flat().length;
    expect(homeIn('klondike', 'KS QS')).to.equal(50);
    expect(homeIn('threes-company', '2S AS / 2S')).to.equal(101);
    expect(homeIn('pyramid', '6S / 7S KS')).to.equal(49);
    const inStock = ['KS JS', '(?) KS', 'Foundations: / KS'].map((text) =>
      homeIn('klondike', text),
    );
    expect([...inStock, homeIn('spider', 'KS')]).to.eql([0, 0, 0, 0]);
    expect(layoutOf('golf', '8S / Waste: ... 7H')).to.deep.include({ stock: [] });
  });

  it('reads overlapping places row by row, or one to a line', () => {
    const rows = layoutOf('tripeaks', '2S - - / KS AS - - - - / Waste: QH');
    expect(rows.tableau[0]).to.eql({ down: ['2S'], up: [] });
    expect(layoutOf('tripeaks', '(2S) / : / : / KS / AS / Waste: QH')).to.eql(rows);
  });

  it('takes a suit sign before its rank, a remark, and a slash at the end of a line', () => {
    expect(layoutOf('freecell', '# An ending\n♠K ♠J /\n♠q')).to.eql(
      layoutOf('freecell', 'KS JS / QS'),
    );
    expect(() => layoutOf('freecell', 'KS JS /\nQS /\nKS')).to.throw('Line 3');
  });

  it('reads the position that the manual shows', () => {
    const [, text] = /```text\n([^`]*)/.exec(readFileSync('docs/notation.md', 'utf8'))!;
    expect(layoutOf('freecell', text).tableau[2].up).to.eql(['KS', 'QH']);
  });

  it('names the line of a mistake, and its cause', () => {
    const faults = [
      ['freecell', 'KS\n\nQS 1X', 'Line 3: "1X" is not a card'],
      ['freecell', 'KS / QS KS', 'Line 2: KS is there too often'],
      ['freecell', 'Foundations: S-K\nKS', 'Line 2: KS is there too often'],
      ['freecell', 'KS JS', 'The position has no place for AC, 2C'],
      ['freecell', 'KS\nStock: QS', 'Line 2: this game has no stock'],
      ['freecell', 'Cells: KS KH KC KD QS', 'Line 1: this game has 4 cells'],
      ['freecell', 'Fundations: H-0', 'Line 1: there is no label "Fundations"'],
      ['freecell', 'Foundations: H-14', 'Line 1: "H-14" is not a foundation'],
      ['freecell', 'KS\n(KH) QH', 'Line 2: column 2 has a face-down card'],
      ['freecell', `${':\n'.repeat(8)}KS`, 'Line 9: this game has only 8 columns'],
      ['klondike', 'KS (QS) JS', 'Line 1: the face-down QS lies on a face-up card'],
      ['klondike', '(KS', 'Line 1: a bracket is not closed'],
      ['klondike', 'QS / (KS)', 'Line 2: column 2 must end in a face-up card'],
      ['klondike', 'Waste: KS / waste: QS', 'Line 2: "waste" is given twice'],
      ['chinaman', 'Redeals used: 2', 'Line 1: this game cannot have used "2" redeals'],
      ['spider-one-suit', 'KH', 'Line 1: KH is not in this game’s pack'],
      ['pyramid', 'KS / QS JS 9S', 'Line 2: this row has 2 places, not 3'],
      ['golf', ' \n ', 'The position has no cards'],
      ['golf', ' '.repeat(4001), 'may have at most 4000 characters, not 4001'],
    ];
    for (const [variant, text, cause] of faults) {
      expect(() => parsePosition(variant, text), text).to.throw(cause);
    }
    expect(() => parsePosition('golf', 7 as never)).to.throw('must be text');
  });
});

describe('parseMoves', () => {
  const first = deal('freecell', 1);
  const wins = (moves: Move[]) => isWon(moves.reduce(applyMove, first));

  it('reads what Freecell Solver prints', () => {
    expect(wins(parseMoves(first, SOLUTION))).to.equal(true);
    const long = parsePosition(
      'freecell',
      'KS QH JS TH 9S 8H 7S 6H 5S 4H / KH JH 9H 7H 5H QS TS 8S 6S',
    );
    expect(parseMoves(long, '13va')).to.eql([move('t0>t2:10')]);
  });

  it('reads a solution that leaves out the safe moves home, and the counts of whole runs', () => {
    const start = parsePosition('freecell', '9S KH QS JH / KS TS QH TH JS');
    expect(parseMoves(start, '13')).to.eql([move('t0>t2')]);
    // The second move needs the column that the whole run and then the Nine have left.
    expect(parseMoves(start, '13 21').slice(0, 2)).to.eql(['t0>t2:3', 't0>f3'].map(move));

    // Each move of the solver's that is not already made by the safe moves home.
    const written: string[] = [];
    let [position, unaided] = [first, first];
    for (const next of parseMoves(first, SOLUTION)) {
      const { card } = unaided.piles.find(({ id }) => id === next.from)!.pieces.at(-next.count)!;
      unaided = applyMove(unaided, next);
      const from = position.piles.find(({ pieces }) => pieces.some((each) => each.card === card))!;
      if (from.kind === 'foundation') continue;
      const count = from.pieces.length - from.pieces.findIndex((each) => each.card === card);
      const [word] = formatMoves(position, [{ ...next, from: from.id, count }]).split(' ');
      written.push(word);
      position = parseMoves(position, word).reduce(applyMove, position);
      for (let safe; (safe = position.ruleset.safeMove(position));)
        position = applyMove(position, safe);
    }
    expect(written.length).to.be.below(110);
    expect(wins(parseMoves(first, written.join(' ')))).to.equal(true);
  });

  it('passes over numbers, marks and letter case, and keeps comments as they are', () => {
    const text =
      '# Deal 1\r\n{Start.} 1. 5A! {A <b>cell</b>,\n “so” / it goes} {Two.}\u00a02.5b, 3) 5–c 12.';
    expect(() => readCommentary(first, text)).to.throw('Move 4, "12"');
    const { moves, comments } = readCommentary(first, text.replace(' 12.', ''));
    expect(moves).to.eql(['t4>c0', 't4>c1', 't4>c2'].map(move));
    expect([...comments]).to.eql([
      [0, 'Start.'],
      [1, 'A <b>cell</b>, “so” / it goes Two.'],
    ]);
  });

  it('tells a move with a full stop from the number of a move', () => {
    const line = '5a 5b 5c 5d 5h b2 8b a8 7a b7 58 6b';
    const numbered = (from: number) =>
      line.replace(/\S+/g, (word, at) => `${from + at / 3}. ${word}`);
    for (const text of [
      line.replace('58', '58.'),
      line.replace('58', '11. 58.'),
      line.replace('58', '\n10. 58'),
      numbered(1),
      numbered(57),
    ]) {
      expect(parseMoves(first, text), text).to.eql(parseMoves(first, line));
    }
  });

  it('passes over a remark only on a line of its own', () => {
    expect(parseMoves(first, '5a\n  # so it goes\n5b {x\n# y}')).to.have.length(2);
    expect(() => parseMoves(first, '5a {x} # y 5b')).to.throw('Move 2, "#"');
    expect(() => parseMoves(first, '55')).to.throw('already on column 5');
  });

  it('names cards where places overlap', () => {
    const pyramid = parsePosition('pyramid', '6S / 7S KS / Stock: 6H / Waste: 7H');
    expect(parseMoves(pyramid, 'ks 7♠ + 6♥ 7H+6S')).to.eql(['t2>f0', 't1+s', 'w+t0'].map(move));
    const golf = parsePosition('golf', '9S 8S / Waste: 7H');
    expect(parseMoves(golf, '1w 9s s')).to.eql(['t0>w', 't0>w', 's>w'].map(move));
  });

  it('names the move of a mistake, and its cause', () => {
    const faults = [
      ['freecell', ENDING, '1h 1h', 'Move 2, "1h": KS does not go on foundation 4 (TS)'],
      ['freecell', ENDING, '2h', 'Move 1, "2h": column 2 is empty'],
      ['freecell', ENDING, 'bc', 'a card never moves between cells'],
      ['freecell', ENDING, '1e', 'this game has no pile "e"'],
      ['freecell', ENDING, 's', 'this game has no stock'],
      ['freecell', ENDING, '12v2', 'only 1 of the cards of column 1 can be lifted'],
      ['freecell', ENDING, '1h oops', 'Move 2, "oops": it is not a move such as'],
      ['freecell', ENDING, '1h {open', 'After move 1: a comment’s brace has no partner'],
      ['freecell', ENDING, '12 21 '.repeat(10_001), 'at most 20000 moves'],
      ['klondike', 'Foundations: C-6 S-6 / 7H', 'h1', 'it could be h11 for 6C or h21 for 6S'],
      ['yukon', 'QC QS KC KS / KH', '12', 'it could be 12v3 or 12v4'],
      ['pyramid', '6S / 7S KS', '7S+6S', 'place 1 is covered'],
      ['tripeaks', '2S - - / KS AS - - - - / Waste: AH', '2S', '2S is not free'],
    ];
    for (const [variant, position, text, cause] of faults) {
      expect(() => parseMoves(parsePosition(variant, position), text), cause).to.throw(cause);
    }
    expect(() => formatMoves(first, [move('t0>f0')])).to.throw('Move 1: Illegal move');
  });
});

it('damaged text is either read or refused with its place', () => {
  const below = seededRandom(25);
  const signs = [...' /:-?(){}<>+.0123456789ahsvwKH♥\n'];
  const damage = (text: string) => {
    const at = below(text.length);
    return text.slice(0, at) + signs[below(signs.length)] + text.slice(at + below(3));
  };
  for (const variant of ALL_GAMES) {
    const { positions, moves } = playAtRandom(deal(variant, 1), 20, 1);
    const [position, line] = [formatPosition(positions.at(-1)!), formatMoves(positions[0], moves)];
    for (let round = 0; round < 25; round++) {
      for (const read of [
        () => parsePosition(variant, damage(position)),
        () => parseMoves(positions[0], damage(line)),
      ]) {
        try {
          read();
        } catch (error) {
          expect((error as Error).message).to.match(
            /^(Line \d|Move \d|After move \d|The position)/,
          );
        }
      }
    }
  }
});

describe('a whole game', () => {
  it('goes to text and back, from any seed or from a position', () => {
    for (const seed of ['617', '0617', 'a / b "Moves: c"', '', null]) {
      const start = deal('freecell', seed ?? 1);
      for (const moves of [[], playAtRandom(start, 25, 1).moves]) {
        const text = writeGame({ start, seed, moves });
        // With moves made, it starts from a layout, which sets no best.
        const origin = seed === null || moves.length ? { layout: toLayout(start) } : { seed };
        for (const form of [text, text.replaceAll('\n', ' / '), text.replaceAll('\n', '\r\n')]) {
          expect(readGame(form, 'golf'), form).to.deep.include({
            variant: 'freecell',
            moves,
            ...origin,
          });
        }
      }
    }
  });

  it('reads a seed as people write it, or says that it is unclear', () => {
    for (const seed of ['11,982', '#11982.', '‘11982’', "'11982'", '011982,', '11982\u200b']) {
      expect(readGame(`Seed: ${seed}`, 'freecell').seed, seed).to.equal('11982');
    }
    for (const text of [
      '“Game: Golf\nSeed: a”',
      '\u200eGame: golf / Seed: a',
      '# Mine\nGame: golf\nSeed: a',
    ]) {
      expect(readGame(text, 'freecell'), text).to.include({ variant: 'golf', seed: 'a' });
    }
    expect(() => readGame('Seed: my day', 'golf')).to.throw('Put it in quotes');
    expect(() => readGame('Seed: 1\n5a 5b', 'freecell')).to.throw('after "Moves:"');
  });

  it('may be a board with Freecell Solver’s output after it', () => {
    const { moves, variant } = readGame(
      `${formatPosition(deal('freecell', 1))}\n${SOLUTION}`,
      'freecell',
    );
    expect([variant, moves.length]).to.eql(['freecell', 127]);
  });

  it('is a replay as a tag, with its seed escaped', () => {
    const start = deal('golf', '"<&');
    expect(writeTag({ start, seed: '"<&', moves: [move('s>w')] })).to.equal(
      '<solitaire-game variant="golf" mode="replay" seed="&#34;&#60;&#38;" moves="s"></solitaire-game>',
    );
  });
});
