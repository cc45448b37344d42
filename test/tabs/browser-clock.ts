import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';

const STEP_MS = 20;

/** Sets the browser's own clock for a tab, which then moves only when it is told to. */
export async function takeClock(tab: Page, start: string, timeZone: string) {
  const session = await tab.createCDPSession();
  await tab.emulateTimezone(timeZone);
  await session.send('Emulation.setVirtualTimePolicy', {
    policy: 'pause',
    initialVirtualTime: Date.parse(start) / 1000,
  });

  /** Lets time go by, with every timer firing on the way. */
  async function pass(budget: number) {
    const spent = new Promise((resolve) =>
      session.once('Emulation.virtualTimeBudgetExpired', resolve),
    );
    await session.send('Emulation.setVirtualTimePolicy', { policy: 'advance', budget });
    await spent;
  }

  return {
    passUntil: async (time: string) =>
      pass(Date.parse(time) - (await tab.evaluate(() => Date.now()))),

    /** Keeps time going at about its usual pace, without which a page can neither load nor draw. */
    async during<Result>(work: Promise<Result>) {
      let isDone = false;
      void Promise.allSettled([work]).then(() => (isDone = true));
      while (!isDone) await Promise.all([pass(STEP_MS), sleep(STEP_MS)]);
      return work;
    },
  };
}
