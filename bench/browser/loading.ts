import { applyMove, deal, legalMoves, type GameRecord } from '../../src/engine.js';
import {
  percentile,
  ratio,
  FIRST_RELEASE,
  repeat,
  SCRIPT,
  STILL_COPY,
  type Stage,
} from './stage.js';
import { timesOf } from './trace.js';

const STARTS = Number(process.env.STARTS ?? 11);

/** From a script's arrival, before it is compiled, to the first frame that shows its board. */
async function timeStartUp(stage: Stage, script: string): Promise<number> {
  const start = async (address: string): Promise<number[]> => {
    performance.mark('from');
    await import(address);
    await game.updateComplete;
    if (!game.shadowRoot!.querySelector('[part~=card]')) throw new Error('No card was drawn.');
    const end = await painted();
    const [download] = performance.getEntriesByName(new URL(address, location.href).href);
    return [end - (download as PerformanceResourceTiming).responseEnd];
  };
  const [time] = await stage.visit(
    (page) => timesOf(page, () => page.evaluate(start, `/${script}`)),
    { script: null },
  );
  return time;
}

/** The scripts take turns, so that a busy spell on the machine slows them all. */
export async function startUp(stage: Stage): Promise<string> {
  const lazyElement = [...stage.scripts.keys()].find((name) => name.startsWith('lazy/element'))!;
  const scripts = [lazyElement, SCRIPT, STILL_COPY, FIRST_RELEASE];
  const rounds = await repeat(STARTS, () => repeat(4, (at) => timeStartUp(stage, scripts[at])));
  const [lazy, single, still, released] = scripts.map((_, at) =>
    percentile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
  return `median of ${STARTS}
  the lazy build against the first release ${ratio(lazy, released)}
  the lazy build against the still copy ${ratio(lazy, still)}
  the single file against the first release ${ratio(single, released)}
  the single file against the still copy ${ratio(single, still)}`;
}

/** A long game that never touches the stock, and so never runs out of moves. */
export function longRecord(length: number): GameRecord {
  const [variant, seed] = ['threes-company', 'bench-1'];
  let position = deal(variant, seed);
  const moves = Array.from({ length }, (_, index) => {
    const choices = legalMoves(position).filter(({ from }) => from !== 'stock');
    const move = choices[(index * 7) % choices.length];
    position = applyMove(position, move);
    return move;
  });
  return { version: 1, variant, seed, moves, elapsedMs: 0 };
}

/** A new element opens a stored game, and draws it. */
function resume(stage: Stage, record: GameRecord): Promise<{ ms: number; bytes: number }> {
  return stage.visit(async (page) => {
    const devTools = await page.createCDPSession();
    const heap = async (): Promise<number> => {
      await devTools.send('HeapProfiler.collectGarbage');
      return (await devTools.send('Runtime.getHeapUsage')).usedSize;
    };
    await page.evaluate((saved) => {
      game.load(saved);
      game.remove();
    }, record);
    const before = await heap();
    const [ms, moveCount] = await page.evaluate(async () => {
      const start = performance.now();
      const resumed = document.body.appendChild(document.createElement('solitaire-game'));
      await resumed.updateComplete;
      return [(await painted()) - start, resumed.save().moves.length];
    });
    if (moveCount !== record.moves.length) throw new Error('The game did not resume.');
    return { ms, bytes: (await heap()) - before };
  });
}

export async function resuming(stage: Stage): Promise<string> {
  const [short, long] = await repeat(2, async (index) => {
    const record = longRecord([300, 3000][index]);
    const runs = await repeat(3, () => resume(stage, record));
    const median = (key: 'ms' | 'bytes'): number =>
      percentile(
        runs.map((run) => run[key]),
        0.5,
      );
    return { ms: median('ms'), kB: median('bytes') / 1000 };
  });
  const compare = (unit: 'ms' | 'kB'): string =>
    `${long[unit].toFixed(0)} against ${short[unit].toFixed(0)} ${unit} (${(long[unit] / short[unit]).toFixed(1)}×)`;
  return `${compare('ms')}, ${compare('kB')}`;
}
