import type { Page } from 'puppeteer-core';
import { percentile, repeat, settle, type Stage } from './stage.js';
import { trace } from './trace.js';

export const VISITS = 7;

/** A script, and what is done to a fresh page before it is added. */
export interface Visit {
  script: string;
  prepare(page: Page): Promise<unknown>;
}

function cpuTime(stage: Stage, { script, prepare }: Visit, watchMs: number): Promise<number> {
  return stage.visit(
    async (page) => {
      await prepare(page);
      const events = await trace(page, async () => {
        await page.addScriptTag({ url: `/${script}`, type: 'module' });
        await settle(watchMs);
      });
      const tasks = events.filter(({ name }) => name === 'RunTask');
      return tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    },
    { script: null, slowdown: 1 },
  );
}

/** The main thread's median CPU time in the while after each script is added. They take turns. */
export async function cpuTimes(stage: Stage, visits: Visit[], watchMs: number): Promise<number[]> {
  const round = (): Promise<number[]> =>
    repeat(visits.length, (at) => cpuTime(stage, visits[at], watchMs));
  const rounds = await repeat(VISITS, round);
  return visits.map((_, at) =>
    percentile(
      rounds.map((times) => times[at]),
      0.5,
    ),
  );
}
