import type { Page } from 'puppeteer-core';
import { deal, toLayout, type Layout, type Move } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { percentile, repeat, SCRIPT, settle, type Stage } from './stage.js';

const VARIANT = 'threes-company';
const FRAME_MS = 1000 / 60;

/** A point on the visible strip of the card that is `count` from the end of a pile. */
function pointOn(page: Page, pile: string, count: number): Promise<[number, number]> {
  return page.evaluate(
    (id, fromEnd) => {
      const root = game.shadowRoot!;
      const cards = [...root.querySelectorAll<HTMLElement>(`[part~=card][data-pile=${id}]`)].sort(
        (a, b) => Number(a.dataset.index) - Number(b.dataset.index),
      );
      const node = cards.at(-fromEnd) ?? root.querySelector(`[part~=${id}]`)!;
      const { x, y, width } = node.getBoundingClientRect();
      return [x + width / 2, y + 8] as [number, number];
    },
    pile,
    count,
  );
}

async function winnableDeal(): Promise<{ seed: string; moves: Move[] }> {
  for (let number = 1; ; number++) {
    const seed = `bench-${number}`;
    const { verdict, moves } = await solve(deal(VARIANT, seed));
    if (verdict === 'winnable') return { seed, moves };
  }
}

/** A whole game with the mouse: from each release that makes a move to the end of the next frame. */
export async function inputToPaint(stage: Stage): Promise<{ latency: string; requests: number }> {
  const { seed, moves } = await winnableDeal();
  return stage.visit(async (page) => {
    const delays = await page.evaluateHandle((chosen) => {
      const times: number[] = [];
      let releasedAt = 0;
      game.newGame(chosen);
      addEventListener('pointerup', ({ timeStamp }) => (releasedAt = timeStamp), true);
      game.addEventListener('move', async () => times.push((await painted()) - releasedAt));
      return times;
    }, seed);
    await settle(1000);
    for (const { from, to, count } of moves) {
      await page.mouse.move(...(await pointOn(page, from, count)));
      const target = await pointOn(page, to, 1);
      await page.mouse.down();
      if (from !== 'stock') await page.mouse.move(...target, { steps: 3 });
      await settle(60);
      await page.mouse.up();
      await settle(320);
    }
    const times = await delays.jsonValue();
    if (times.length !== moves.length) throw new Error('Not every move was made.');
    const [median, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
    const winning = times.at(-1)!.toFixed(0);
    return {
      latency: `median ${median} ms, p95 ${p95} ms, over ${times.length} moves; the winning one ${winning} ms`,
      requests: stage.requests.filter((address) => !address.endsWith(SCRIPT)).length,
    };
  });
}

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
  const drags = await repeat(5, () => dragLongRun(stage));
  const total = (key: keyof DragCounts): number => drags.reduce((sum, drag) => sum + drag[key], 0);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const worst = percent(Math.max(...drags.map(({ dropped, due }) => dropped / due)));
  const overall = percent(total('dropped') / total('due'));
  return `${overall} of ${total('due')}, ${worst} in the worst drag, ${total('layouts')} layouts`;
}
