import { percentile, ratio, repeat, SCRIPT, settle, type Stage } from './stage.js';
import { trace } from './trace.js';

const VISITS = 7;
const WATCH_MS = 1500;
const TAG = (more: string) =>
  `<solitaire-game variant="freecell" loading="eager" ${more}></solitaire-game>`;
const tags = (count: number, more = '') =>
  Array.from({ length: count }, (_, seed) => TAG(`seed="${seed + 1}" ${more}`)).join('');

/** The main thread's CPU time to run the script and draw all of these tags. */
function cpuTime(stage: Stage, markup: string): Promise<number> {
  return stage.visit(
    async (page) => {
      await page.evaluate((html) => void (document.body.innerHTML = html), markup);
      const events = await trace(page, async () => {
        await page.addScriptTag({ url: `/${SCRIPT}`, type: 'module' });
        await settle(WATCH_MS);
      });
      const tasks = events.filter(({ name }) => name === 'RunTask');
      return tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    },
    { script: null, slowdown: 1 },
  );
}

export async function diagrams(stage: Stage): Promise<string> {
  const pages = [tags(20, 'mode="diagram"'), tags(2)];
  const rounds = await repeat(VISITS, () => repeat(2, (at) => cpuTime(stage, pages[at])));
  const [twenty, two] = pages.map((_, at) =>
    percentile(
      rounds.map((round) => round[at]),
      0.5,
    ),
  );
  return `${ratio(twenty, two)}, median of ${VISITS}`;
}
