import { longRecord } from './loading.js';
import { percentile, repeat, type Stage } from './stage.js';

const ROUNDS = 5;
const TIMES = 20;

/** The script's time for a start and for a move, with so many other unfinished games stored. */
function timeWith(stage: Stage, count: number): Promise<{ start: number; move: number }> {
  return stage.visit((page) =>
    page.evaluate(
      async (record, games, times) => {
        game.load(record);
        const data = game.exportData();
        const [model] = data.saves as object[];
        // Stored directly, since an import would play through every one of them.
        for (let index = 0; index < games; index++) {
          const { variant, seed, ...rest } = { ...model, id: `copy-${index}` } as Record<
            string,
            unknown
          >;
          const value = JSON.stringify({ version: 2, games: [rest] });
          localStorage.setItem(`solitaire-game:games:${variant}:${seed}-${index}`, value);
        }
        game.exportData();
        game.remove();
        const total = { start: 0, move: 0 };
        for (let index = 0; index < times; index++) {
          const next = Object.assign(document.createElement('solitaire-game'), {
            seed: `new-${index}`,
          });
          const before = performance.now();
          await document.body.appendChild(next).updateComplete;
          const started = performance.now();
          for (let turn = 0; turn < 5; turn++) next.move({ from: 'stock', to: 'waste', count: 1 });
          total.move += (performance.now() - started) / 5 / times;
          total.start += (started - before) / times;
          next.remove();
          await painted();
        }
        return total;
      },
      longRecord(200),
      count,
      TIMES,
    ),
  );
}

/** The two shelves take turns, so that a busy spell on the machine slows them both. */
export async function fullShelf(stage: Stage): Promise<string> {
  const rounds = await repeat(ROUNDS, () => repeat(2, (at) => timeWith(stage, [1000, 10][at])));
  const compare = (name: 'start' | 'move'): string => {
    const [full, few] = [0, 1].map((at) =>
      percentile(
        rounds.map((round) => round[at][name]),
        0.5,
      ),
    );
    return `${name} ${(full / few).toFixed(2)}× (${full.toFixed(1)} ms against ${few.toFixed(1)})`;
  };
  return `${compare('start')}, ${compare('move')}`;
}
