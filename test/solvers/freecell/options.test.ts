import { expect } from 'chai';
import { applyMove, isWon, type ExtendedRules } from '../../../src/engine.js';
import { dealSeed } from '../../../src/engine/deal.js';
import type { Ruleset } from '../../../src/engine/ruleset.js';
import { freecell } from '../../../src/games/freecell.js';
import { playerFor, styleFor } from '../../../src/solvers/coach/choose-player.js';
import { playUntil } from '../../../src/solvers/coach/player.js';
import { decide } from '../../../src/solvers/decide.js';
import { FreeCellBoard } from '../../../src/solvers/freecell/board.js';
import { guideFreeCell } from '../../../src/solvers/freecell/guide.js';
import { freeCellSolver } from '../../../src/solvers/freecell/index.js';
import { playAtRandom } from '../../support/random-play.js';
import { checkPlays, checkVerdicts } from '../checks.js';
import { finish, positionsAlong } from '../run.js';

const BUILDS = ['other-color', 'same-suit', 'other-suit', 'any-suit'] as const;
const CELLS = [1, 2, 3, 4, 5, 6, 7];

/** The game is not added to the catalog. */
function freeCellWith(changes: Partial<ExtendedRules>) {
  return freecell.extend!('trial', { name: 'Trial', ...changes }) as Ruleset;
}

describe('FreeCell under other options', () => {
  for (const build of BUILDS) {
    for (const emptyColumn of ['any', 'highest'] as const) {
      const games = CELLS.map((cells) => freeCellWith({ cells, build, emptyColumn }));
      const options = `${build} and ${emptyColumn}`;

      it(`gets the verdict that brute force gives, with ${options}`, () => {
        // Careless play mostly fills the cells, and leaves few positions to search.
        const positions = Array.from({ length: 42 }, (_, seed) => {
          const start = dealSeed(games[seed % games.length], `endgame-${seed}`);
          return playAtRandom(start, 3 + (seed % 12), seed).positions.at(-1)!;
        });
        expect(positions.every(freeCellSolver.isSoundFor)).to.equal(true);
        const confirmed = checkVerdicts(positions);
        expect(confirmed.winnable).to.be.above(0);
        expect(confirmed.unwinnable).to.be.above(0);
      });

      it(`has every legal move tried, with ${options}`, () => {
        // The player's games come to empty columns and long runs, which random moves seldom do.
        const positions = games
          .flatMap((ruleset, seed) => {
            const start = dealSeed(ruleset, seed + 1);
            return positionsAlong(start, finish(playUntil(start, playerFor(ruleset), -1)).moves);
          })
          .filter((position, index) => index % 3 === 0 && !position.ruleset.safeMove(position));
        expect(positions.length).to.be.above(20);
        for (const position of positions) {
          checkPlays(position, (from) => new FreeCellBoard(from), guideFreeCell);
        }
      });

      it(`is won by the tuned player with legal moves, with ${options}`, () => {
        const ruleset = games[5];
        expect(styleFor(ruleset)).to.eql(styleFor(freecell));
        const ends = [1, 2, 3, 4, 5, 6].map((number) => {
          const start = dealSeed(ruleset, number);
          return finish(playUntil(start, playerFor(ruleset), -1)).moves.reduce(applyMove, start);
        });
        expect(ends.some(isWon)).to.equal(true);
      });
    }
  }
});

// The verdicts are those of Freecell Solver 5.0.0, run as `fc-solve OPTIONS --tests-order 01ABCDE`.
// That has it try every move. Without it, the peer misses the wins of deals 276 and 278.
const PEER_VERDICTS: {
  options: string;
  changes: Partial<ExtendedRules>;
  won: number[];
  lost: number[];
}[] = [
  {
    options: '--game bakers_game',
    changes: { build: 'same-suit' },
    won: [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 276, 278],
    lost: [10, 14],
  },
  {
    options: '--game bakers_game --empty-stacks-filled-by kings',
    changes: { build: 'same-suit', emptyColumn: 'highest' },
    won: [2, 3, 13],
    lost: [1, 4, 5, 6, 10],
  },
  { options: '--freecells-num 1', changes: { cells: 1 }, won: [2, 8], lost: [1, 3, 4, 6] },
];

describe('FreeCell’s relatives beside Freecell Solver', () => {
  for (const { options, changes, won, lost } of PEER_VERDICTS) {
    it(`have the verdicts of fc-solve ${options}`, () => {
      const ruleset = freeCellWith(changes);
      const verdictOf = (number: number) => finish(decide(dealSeed(ruleset, number))).verdict;
      for (const number of won) expect(verdictOf(number), `deal ${number}`).to.equal('winnable');
      for (const number of lost) expect(verdictOf(number), `deal ${number}`).to.equal('unwinnable');
    });
  }
});
