import { deal, toLayout, type Layout } from '../../src/engine.js';
import { pointOn } from './points.js';
import { repeat, settle, type Stage } from './stage.js';

const VARIANT = 'threes-company';
const FRAME_MS = 1000 / 60;

/** Twelve spades in the first column, and every other loose card in the stock. */
function longRunLayout(): Layout {
  const start = toLayout(deal(VARIANT, 'bench-1'));
  const run = [...'2AKQJT987654'].map((rank) => `${rank}S`);
  const stock = [...start.stock, ...start.tableau.flatMap(({ up }) => up)];
  for (const card of run) stock.splice(stock.indexOf(card), 1);
  const tableau = start.tableau.map((_, index) => ({ down: [], up: index ? [] : run }));
  return { ...start, stock, tableau };
}

interface DragCounts {
  due: number;
  dropped: number;
  layouts: number;
}

function dragLongRun(stage: Stage): Promise<DragCounts> {
  return stage.visit(async (page) => {
    await page.evaluate((layout) => game.load(layout), longRunLayout());
    await settle(1500);
    const [x, y] = await pointOn(page, 'tableau-0', 12);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y);
    await settle(300);

    const before = await page.metrics();
    let finished = false;
    const recording = page
      .evaluate(async () => {
        const times = [];
        while (times.length <= 600) times.push(await new Promise(requestAnimationFrame));
        return times.slice(1).map((time, index) => time - times[index]);
      })
      .finally(() => (finished = true));
    for (let step = 0; !finished; step++) {
      await page.mouse.move(x + 160 - 140 * Math.cos(step / 20), y + 60 * Math.sin(step / 13));
    }
    const gaps = await recording;
    const layouts = (await page.metrics()).LayoutCount! - before.LayoutCount!;
    // Cards that stood still would drop no frames either.
    await page.mouse.move(x + 200, y);
    const [lastX] = await pointOn(page, 'tableau-0', 1);
    if (Math.abs(lastX - x - 200) > 1) throw new Error('The cards did not follow the mouse.');

    const due = gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
    return { due, dropped: due - gaps.length, layouts };
  });
}

export async function dragging(stage: Stage): Promise<string> {
  const drags = await repeat(2, () => dragLongRun(stage));
  const total = (key: keyof DragCounts): number => drags.reduce((sum, drag) => sum + drag[key], 0);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const worst = percent(Math.max(...drags.map(({ dropped, due }) => dropped / due)));
  const overall = percent(total('dropped') / total('due'));
  return `${overall} of ${total('due')}, ${worst} in the worst drag, ${total('layouts')} layouts`;
}
