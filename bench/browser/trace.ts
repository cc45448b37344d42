import type { Page } from 'puppeteer-core';
import { BY_CPU_TIME, settle } from './stage.js';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The start, the length and the CPU time, all in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** What the page's main thread did during some activity. */
export async function trace(page: Page, activity: () => Promise<unknown>): Promise<TraceEvent[]> {
  await page.tracing.start({
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  // Starting a trace keeps the other core busy for a moment.
  await settle(300);
  await page.evaluate(() => void performance.mark('main-thread'));
  await activity();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const events = traceEvents as TraceEvent[];
  const main = events.find(({ name }) => name === 'main-thread')!;
  return events.filter(({ pid, tid }) => pid === main.pid && tid === main.tid);
}

/**
 * The times that an activity reports. By CPU time, they are instead what the main thread spent on
 * the tasks from each of its marks `from` to the next `to`, which other programs hardly affect.
 */
export async function timesOf(page: Page, activity: () => Promise<number[]>): Promise<number[]> {
  if (!BY_CPU_TIME) return activity();
  const events = await trace(page, activity);
  const [starts, ends, tasks] = ['from', 'to', 'RunTask'].map((wanted) =>
    events.filter(({ name }) => name === wanted).sort((a, b) => a.ts - b.ts),
  );
  return starts.map((start, index) =>
    tasks
      .filter(({ ts, dur = 0 }) => ts + dur >= start.ts && ts <= ends[index].ts)
      .reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0),
  );
}
