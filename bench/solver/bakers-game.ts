import { deal, defineVariant } from '../../src/engine.js';
import { findGame } from '../../src/games/catalog.js';
import { timeSolving, type Result } from './measure.js';
import { askPeer, hasPeer } from './peer.js';
import { printHeader, printResults, RESULT_COLUMNS } from './table.js';

const ID = 'bakers-game';
/** Both solvers have this much CPU time for a deal, so that nearly every verdict is compared. */
const LIMIT_SECONDS = 10;
const PEER_GAME = '--game bakers_game';
/** By default the peer leaves some moves out, and may miss a win. This has it try every one. */
const EVERY_MOVE = '--tests-order 01ABCDE';

function printSolver(name: string, results: Result[]): void {
  const total = results.reduce((sum, { ms }) => sum + ms, 0);
  const slowest = results.reduce((most, { ms }) => Math.max(most, ms), 0);
  printResults(name, results, `${slowest.toFixed(0)} ms`, `${(total / 1000).toFixed(1)} s`);
}

/** Prints where the verdicts differ. False if the peer disagrees even when it tries every move. */
function compare(ours: Result[], peers: Result[], byDefault: Result[]): boolean {
  const disputedBy = (others: Result[]): number[] =>
    ours.flatMap(({ verdict }, index) => {
      const other = others[index].verdict;
      return verdict !== other && ![verdict, other].includes('unknown') ? index + 1 : [];
    });
  const listOf = (numbers: number[]): string =>
    numbers.length ? `${numbers.length} (${numbers.join(', ')})` : 'none';
  const decided = ours.filter(
    ({ verdict }, index) => verdict !== 'unknown' && peers[index].verdict !== 'unknown',
  );
  const disputed = disputedBy(peers);
  console.log(
    `\nWith every move tried, fc-solve disagrees on ${listOf(disputed)} of the ${decided.length} deals that both decided.`,
  );
  console.log(`With its default moves, it disagrees on ${listOf(disputedBy(byDefault))}.`);
  return !disputed.length;
}

/** The numbered deals from 1, beside Freecell Solver. False if the two disagree about any. */
export function benchBakersGame(count: number): boolean {
  if (!findGame(ID)) {
    defineVariant(ID, { extends: 'freecell', name: 'Baker’s Game', build: 'same-suit' });
  }
  const deals = Array.from({ length: count }, (_, index) => deal(ID, index + 1));
  printHeader('Baker’s Game solver', ...RESULT_COLUMNS.slice(1), 'slowest', 'total');
  const ours = deals.map((position) => timeSolving(position, LIMIT_SECONDS * 1000));
  printSolver('this one', ours);
  if (!hasPeer()) return true;
  const byDefault = deals.map((position) => askPeer(position, LIMIT_SECONDS, PEER_GAME));
  printSolver('`fc-solve`', byDefault);
  const peers = deals.map((position) =>
    askPeer(position, LIMIT_SECONDS, `${PEER_GAME} ${EVERY_MOVE}`),
  );
  printSolver(`\`fc-solve ${EVERY_MOVE}\``, peers);
  return compare(ours, peers, byDefault);
}
