import { expect } from '@open-wc/testing';
import {
  applyMove,
  deal,
  isWon,
  legalMoves,
  parseMoves,
  parsePosition,
  toLayout,
  type Move,
  type Position,
} from '../../src/engine.js';
import type { SolitaireGame } from '../../src/index.js';
import { solve } from '../../src/solver.js';
import { accessibilityFaults, DESKTOP, openDemo, partOf, PHONE, until } from './pages.js';

const source = await (await fetch('/demo/examples/lesson.html')).text();
const article = new DOMParser().parseFromString(source, 'text/html');

const written = (id: string, name: string) => article.getElementById(id)!.getAttribute(name) ?? '';
const play = (start: Position, text: string) =>
  parseMoves(start, text).reduce((position, move) => applyMove(position, move), start);
const dealOf = (id: string) => deal('threes-company', written(id, 'seed'));
const columnsOf = (position: Position) => toLayout(position).tableau.map(({ up }) => up.join(' '));
const gapsIn = (position: Position) => columnsOf(position).filter((cards) => !cards).length;
const goesHome = ({ to }: Move) => to.startsWith('foundation');

/** Tries every line with at most so many moves that do not go home. */
function canWin(position: Position, spare: number, seen = new Set<string>()): boolean {
  const key = spare + JSON.stringify(toLayout(position));
  if (spare < 0 || seen.has(key)) return false;
  seen.add(key);
  // A card that comes back from home has to go there again.
  const cost = (move: Move) => (goesHome(move) ? 0 : move.from.startsWith('foundation') ? 2 : 1);
  return (
    isWon(position) ||
    legalMoves(position).some((move) => canWin(applyMove(position, move), spare - cost(move), seen))
  );
}

describe('the lesson', () => {
  beforeEach(() => localStorage.clear());

  for (const width of [PHONE, DESKTOP]) {
    it(`shows its four figures with no script of its own, fits ${width} px and passes axe`, async () => {
      // The test server adds a script of its own.
      const scripts = [...article.scripts].filter(
        (script) => !script.outerHTML.includes('__web-dev-server__'),
      );
      expect(scripts.map((script) => script.getAttribute('src'))).to.eql([
        '../solitaire-game.classic.js',
      ]);
      const { page, errors } = await openDemo('examples/lesson.html', width);
      const modes = [...page.querySelectorAll('solitaire-game')].map(({ state }) => state.mode);
      expect(modes).to.eql(['diagram', 'diagram', 'replay', 'puzzle']);
      expect(page.documentElement.scrollWidth).to.be.at.most(width);
      expect(await accessibilityFaults(page)).to.equal('');
      expect([...errors]).to.eql([]);
    });
  }

  it('describes its diagrams truly', () => {
    const first = dealOf('deal');
    expect(columnsOf(first)).to.eql(['4S', '4H', 'JS', '8H', '6S', '7H', 'KC', 'AS']);
    expect(toLayout(first).stock).to.have.length(88);

    const second = play(dealOf('run'), written('run', 'moves'));
    expect(columnsOf(second)).to.eql(['TH', '4C', 'QD', '', 'AC KC', '2C', 'QC', 'KS']);
    const marked = play(second, written('run', 'mark'));
    expect([columnsOf(marked)[5], gapsIn(marked)]).to.eql(['2C AC KC', 2]);
    expect(gapsIn(play(marked, '76 2h'))).to.equal(4);
  });

  it('counts the gaps of its opening truly, and leaves a game that can be won', async () => {
    expect(written('opening', 'seed')).to.equal(written('deal', 'seed'));
    let position = dealOf('opening');
    const stretches = written('opening', 'moves')
      .split(/\{.*?\}/s)
      .slice(1, -1);
    const gaps = stretches.map((moves) => gapsIn((position = play(position, moves))));
    expect(gaps).to.eql([2, 3, 3, 4, 3, 3, 2, 1, 1, 0, 1, 1]);
    expect(columnsOf(position)).to.eql(['9C', '5D', 'JS', '8H 7H', '6C', '2S AS', 'KC', '']);
    const { waste, foundations } = toLayout(position);
    expect(waste).to.eql(['JC', '9S']);
    expect(foundations.flat().filter(([rank]) => rank !== '3')).to.have.members([
      '4S',
      '5S',
      '6S',
      '4H',
      '4C',
    ]);
    expect((await solve(position, { timeLimitMs: Infinity })).verdict).to.equal('winnable');
  });

  it('sets a puzzle in which the obvious move costs one too many', () => {
    const start = parsePosition('threes-company', written('ending', 'position'));
    const { stock, waste, foundations } = toLayout(start);
    expect([stock, waste, 104 - foundations.flat().length]).to.eql([
      [],
      ['AH', '7S', '2H', '9S'],
      12,
    ]);
    expect(written('ending', 'move-limit')).to.equal('13');
    expect([canWin(start, 0), canWin(start, 1)]).to.eql([false, true]);

    expect(legalMoves(start).filter(goesHome)).to.eql(parseMoves(start, '2h'));
    const hasty = play(start, '2h');
    expect([canWin(hasty, 1), canWin(hasty, 2)]).to.eql([false, true]);
  });

  it('is solved by the solution that it gives', async () => {
    const { page } = await openDemo('examples/lesson.html');
    const puzzle = page.querySelector<SolitaireGame>('#ending')!;
    const start = parsePosition('threes-company', written('ending', 'position'));
    for (const move of parseMoves(start, written('ending', 'moves'))) puzzle.move(move);
    expect(puzzle.state).to.include({ status: 'won', moveCount: 13 });
    await until(() => partOf(puzzle, 'solved'), 'The puzzle has no tick');
  });
});
