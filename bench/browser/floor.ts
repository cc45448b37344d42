import { timeStartUp } from './loading.js';
import { BARE_SCRIPT, percentile, repeat, settle, type Stage } from './stage.js';

/** What the machine charges for an element that is one line of text, which changes when clicked. */
export async function floor(stage: Stage): Promise<string> {
  const starts = await timeStartUp(stage, BARE_SCRIPT);
  const delays = await stage.visit(
    async (page) => {
      await page.addScriptTag({ url: `/${BARE_SCRIPT}`, type: 'module' });
      const times = await page.evaluateHandle(() => {
        const measured: number[] = [];
        addEventListener('pointerup', async ({ timeStamp }) => {
          game.animate({ opacity: [0, 1] }, 240);
          game.shadowRoot!.firstChild!.textContent = `${measured.length} moves`;
          measured.push((await painted()) - timeStamp);
        });
        return measured;
      });
      await repeat(100, async () => {
        await page.mouse.click(20, 100, { delay: 60 });
        await settle(320);
      });
      return times.jsonValue();
    },
    { loaded: false },
  );
  const [start, median, p95] = [
    percentile(starts, 0.5),
    percentile(delays, 0.5),
    percentile(delays, 0.95),
  ].map(Math.round);
  return `starts in a median ${start} ms; input to next paint: median ${median} ms, p95 ${p95} ms`;
}
