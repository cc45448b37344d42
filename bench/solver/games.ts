import { applyMove, deal, type Position } from '../../src/engine.js';
import type { Solution } from '../../src/solver.js';
import { playAtRandom, seededRandom } from '../../test/support/random-play.js';
import { timeSolving } from './measure.js';
import { printHeader, printResults, RESULT_COLUMNS } from './table.js';

const MID_GAME_SHARE = 1 / 10;
const WARM_UP_DEALS = 3;
/** An undecided deal takes the whole time limit, so games with many of those get fewer deals. */
const DEAL_COUNTS = {
  'klondike-draw-three': 1000,
  'spider-one-suit': 400,
  'spider-two-suits': 400,
  spider: 60,
  freecell: 400,
  'forty-thieves': 120,
  klondike: 1000,
  chinaman: 300,
  'threes-company': 1000,
  'thumb-and-pouch': 1000,
  deuces: 120,
  'klondike-vegas': 300,
  yukon: 300,
  pyramid: 1000,
  tripeaks: 1000,
  golf: 1000,
};

/** A good start and then some blunders: part of a winning line, then up to 30 random moves. */
function midGame(start: Position, { moves }: Solution, seed: number): Position {
  const below = seededRandom(seed);
  const played = moves.slice(0, below((moves.length >> 1) + 1)).reduce(applyMove, start);
  return playAtRandom(played, 1 + below(30), seed).positions.at(-1)!;
}

export function benchGames(scale: number, wanted: string[]): void {
  const games = Object.entries(DEAL_COUNTS).filter(([game]) => wanted.includes(game));
  if (games.length) printHeader(...RESULT_COLUMNS);
  for (const [game, fullCount] of games) {
    const limitMs = game.startsWith('spider') ? 2000 : 1000;
    for (let seed = 0; seed < WARM_UP_DEALS; seed++) timeSolving(deal(game, `warm-up-${seed}`));
    const deals = Array.from({ length: fullCount * scale }, (_, n) => deal(game, `bench-${n}`));
    const results = deals.map((start) => timeSolving(start, limitMs));
    printResults(game, results);

    const midGames = deals
      .slice(0, Math.ceil(deals.length * MID_GAME_SHARE))
      .map((start, index) => timeSolving(midGame(start, results[index], index), limitMs));
    printResults(`${game}, mid-game`, midGames);
  }
}
