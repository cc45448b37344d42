import { percentile, ratio, repeat, SCRIPT, SECOND_RELEASE, settle, type Stage } from './stage.js';
import { trace } from './trace.js';

const VISITS = 7;
/** Long enough for the second release to finish dealing. */
const WATCH_MS = 2000;
const EMPTY = 'empty.js';

/** The main thread's CPU time after a script is added to a page whose game is far below. */
function cpuTime(stage: Stage, script: string): Promise<number> {
  return stage.visit(
    async (page) => {
      await page.evaluate(() => void (document.querySelector('p')!.style.height = '500vh'));
      const events = await trace(page, async () => {
        await page.addScriptTag({ url: `/${script}`, type: 'module' });
        await settle(WATCH_MS);
      });
      const tasks = events.filter(({ name }) => name === 'RunTask');
      return tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    },
    { script: null, slowdown: 1 },
  );
}

/** What an empty script costs is taken off both. */
export async function neverSeen(stage: Stage): Promise<string> {
  stage.scripts.set(EMPTY, ';');
  const scripts = [EMPTY, SCRIPT, SECOND_RELEASE];
  const rounds = await repeat(VISITS, () => repeat(3, (at) => cpuTime(stage, scripts[at])));
  const [bare, now, released] = scripts.map((_, at) =>
    percentile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
  return `${ratio(now - bare, released - bare)}, median of ${VISITS}`;
}
