// [SLOWDOWN=4] [CLOCK=cpu] npx tsx bench/browser.ts [never-seen] [start-up] [input] [drag] [idle] [resume] [shelf] [hint] [diagrams]
import { cpus } from 'node:os';
import { diagrams } from './browser/diagrams.js';
import { dragging } from './browser/dragging.js';
import { resuming, startUp } from './browser/loading.js';
import { inputToPaint } from './browser/moving.js';
import { neverSeen } from './browser/never-seen.js';
import { releasedScript } from './browser/released.js';
import { fullShelf } from './browser/shelf.js';
import {
  FIRST_RELEASE,
  openStage,
  SECOND_RELEASE,
  SLOWDOWN,
  STILL_COPY,
  type Stage,
} from './browser/stage.js';
import { stillCopyScript } from './browser/still-copy.js';
import { watchStolenTime } from './browser/stolen-time.js';
import { hinting, idling } from './browser/tasks.js';

const MEASUREMENTS: Record<string, (stage: Stage) => Promise<string>> = {
  'never-seen': async (stage) =>
    `CPU for a game that is never seen, against the second release: ${await neverSeen(stage)}`,
  'start-up': async (stage) => `script start to playable board: ${await startUp(stage)}`,
  input: inputToPaint,
  drag: async (stage) => `frames dropped dragging 12 cards: ${await dragging(stage)}`,
  idle: async (stage) => `work while idle: ${await idling(stage)}`,
  resume: async (stage) => `resuming 3,000 moves against 300: ${await resuming(stage)}`,
  shelf: async (stage) => `1,000 unfinished games against 10: ${await fullShelf(stage)}`,
  hint: async (stage) => `longest task during a hint, not slowed: ${await hinting(stage)}`,
  diagrams: async (stage) => `CPU for twenty diagrams, against two games: ${await diagrams(stage)}`,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASUREMENTS);
const unknown = chosen.find((name) => !Object.hasOwn(MEASUREMENTS, name));
if (unknown) throw new Error(`No measurement "${unknown}". Try ${Object.keys(MEASUREMENTS)}.`);

const stage = await openStage();
try {
  console.log(`${stage.version}, CPU slowed ${SLOWDOWN}×, ${cpus().length} × ${cpus()[0].model}`);
  stage.scripts.set(STILL_COPY, await stillCopyScript(stage));
  const serve = (commit: string): unknown => stage.scripts.set(commit, releasedScript(commit));
  if (chosen.includes('start-up')) serve(FIRST_RELEASE);
  if (chosen.includes('never-seen')) serve(SECOND_RELEASE);
  for (const name of chosen) {
    const stolenShare = watchStolenTime();
    console.log(await MEASUREMENTS[name](stage));
    const percent = Math.round(100 * stolenShare());
    if (percent) console.log(`  (the host held back ${percent}% of the CPU time asked for)`);
  }
} finally {
  await stage.close();
}
