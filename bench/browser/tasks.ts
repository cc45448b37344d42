import { BY_CPU_TIME, percentile, repeat, settle, type Stage } from './stage.js';
import { trace } from './trace.js';

export function idling(stage: Stage): Promise<string> {
  return stage.visit(async (page) => {
    await page.evaluate(() => game.move({ from: 'stock', to: 'waste', count: 1 }));
    await settle(1500);
    const events = await trace(page, () => settle(5000));
    const count = (wanted: string): number => events.filter(({ name }) => name === wanted).length;
    return `in 5 s: ${count('TimerFire')} timers, ${count('FireAnimationFrame')} animation frames`;
  });
}

/** The first hint on a fresh page, at full speed, for two deals of each of three games. */
export async function hinting(stage: Stage): Promise<string> {
  const variants = ['threes-company', 'thumb-and-pouch', 'klondike'];
  const longest = await repeat(6, (index) =>
    stage.visit(
      async (page) => {
        const deal = { variant: variants[index % variants.length], seed: `hint-${index}` };
        await page.evaluate((attributes) => void Object.assign(game, attributes), deal);
        await settle(1000);
        const events = await trace(page, () => page.evaluate(() => game.hint().then(painted)));
        const tasks = events.filter(({ name }) => name === 'RunTask');
        return Math.max(...tasks.map(({ dur = 0, tdur = 0 }) => (BY_CPU_TIME ? tdur : dur) / 1000));
      },
      { slowdown: 1 },
    ),
  );
  const [median, worst] = [0.5, 1].map((share) => percentile(longest, share).toFixed(1));
  return `median ${median} ms, worst ${worst} ms, over ${longest.length} first hints`;
}
