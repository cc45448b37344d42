import { applyMove, legalMoves, type Move, type Position } from '../../src/engine.js';

/** The first six games, which all have a stock and a waste. */
export const GAMES = [
  'threes-company',
  'thumb-and-pouch',
  'klondike',
  'chinaman',
  'forty-thieves',
  'deuces',
];

/** The games that are cleared card by card, and have no columns to build on. */
export const SHORT_GAMES = ['pyramid', 'tripeaks', 'golf'];

export const ALL_GAMES = [
  ...GAMES,
  'klondike-draw-three',
  'freecell',
  'spider',
  'spider-two-suits',
  'spider-one-suit',
  'klondike-vegas',
  'yukon',
  ...SHORT_GAMES,
];

/** Whole numbers below a limit, from a Lehmer generator: the same series for the same seed. */
export function seededRandom(seed: number) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647;
  return (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

/** Up to `length` random legal moves, and every position on the way, the start included. */
export function playAtRandom(start: Position, length: number, seed: number) {
  const below = seededRandom(seed);
  const positions = [start];
  const moves: Move[] = [];
  while (moves.length < length) {
    const choices = legalMoves(positions.at(-1)!);
    if (!choices.length) break;
    moves.push(choices[below(choices.length)]);
    positions.push(applyMove(positions.at(-1)!, moves.at(-1)!));
  }
  return { positions, moves };
}
