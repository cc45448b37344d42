// [SLOWDOWN=4] npx tsx bench/browser.ts [start-up] [input] [floor] [still] [drag] [idle] [resume] [hint]
import { cpus } from 'node:os';
import { oneLine, stillBoard } from './browser/floor.js';
import { resuming, startUp } from './browser/loading.js';
import { dragging, inputToPaint } from './browser/playing.js';
import { openStage, SLOWDOWN, type Stage } from './browser/stage.js';
import { watchStolenTime } from './browser/stolen-time.js';
import { hinting, idling } from './browser/tasks.js';

const MEASUREMENTS: Record<string, (stage: Stage) => Promise<string>> = {
  'start-up': async (stage) => `script start to playable board: ${await startUp(stage)}`,
  async input(stage) {
    const { latency, requests } = await inputToPaint(stage);
    return `input to next paint: ${latency}\nfurther requests in that game: ${requests}`;
  },
  floor: async (stage) => `an element that is one line of text ${await oneLine(stage)}`,
  still: async (stage) => `a copy of the board with no game behind it ${await stillBoard(stage)}`,
  drag: async (stage) => `frames dropped dragging 12 cards: ${await dragging(stage)}`,
  idle: async (stage) => `work while idle: ${await idling(stage)}`,
  resume: async (stage) => `resuming 3,000 moves against 300: ${await resuming(stage)}`,
  hint: async (stage) => `longest task during a hint, not slowed: ${await hinting(stage)}`,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASUREMENTS);
const unknown = chosen.find((name) => !Object.hasOwn(MEASUREMENTS, name));
if (unknown) throw new Error(`No measurement "${unknown}". Try ${Object.keys(MEASUREMENTS)}.`);

const stage = await openStage();
try {
  console.log(`${stage.version}, CPU slowed ${SLOWDOWN}×, ${cpus().length} × ${cpus()[0].model}`);
  for (const name of chosen) {
    const stolenShare = watchStolenTime();
    console.log(await MEASUREMENTS[name](stage));
    const percent = Math.round(100 * stolenShare());
    if (percent) console.log(`  (the host held back ${percent}% of the CPU time asked for)`);
  }
} finally {
  await stage.close();
}
