import type { Page } from 'puppeteer-core';
import { deal, type Move } from '../../src/engine.js';
import { solve } from '../../src/solver.js';
import { pointOn } from './points.js';
import { percentile, ratio, repeat, SCRIPT, settle, SLOWDOWN, STILL_COPY } from './stage.js';
import type { Stage } from './stage.js';
import { timesOf } from './trace.js';

const VARIANT = 'threes-company';
/** The game and the still copy take turns, each of this many moves. */
const TURN = 16;
const WINS = 5;

async function winnableDeal(): Promise<{ seed: string; moves: Move[] }> {
  for (let number = 1; ; number++) {
    const seed = `bench-${number}`;
    const { verdict, moves } = await solve(deal(VARIANT, seed));
    if (verdict === 'winnable') return { seed, moves };
  }
}

/** Lets go of the mouse, and gives the time from that to the end of the next frame. */
async function timeRelease(page: Page): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      const time = async ({ timeStamp }: Event): Promise<void> => {
        performance.mark('from');
        resolve((await painted()) - timeStamp);
      };
      addEventListener('pointerup', time, { once: true, capture: true });
    }),
  }));
  await settle(50);
  await page.mouse.up();
  await settle(270);
  return timing.evaluate(({ ms }) => ms);
}

async function timeMove(page: Page, { from, to, count }: Move): Promise<number> {
  await page.mouse.move(...(await pointOn(page, from, count)));
  const target = await pointOn(page, to, 1);
  await page.mouse.down();
  if (from !== 'stock') await page.mouse.move(...target, { steps: 2 });
  return timeRelease(page);
}

async function timeClick(page: Page): Promise<number> {
  await page.mouse.move(20, 140);
  await page.mouse.down();
  return timeRelease(page);
}

/** A slowed page keeps a core busy even at rest, so only the one being timed is slowed. */
async function slowed(page: Page, measure: () => Promise<number[]>): Promise<number[]> {
  await page.emulateCPUThrottling(SLOWDOWN);
  const times = await timesOf(page, measure);
  await page.emulateCPUThrottling(null);
  return times;
}

async function compare(page: Page, still: Page, requests: string[]): Promise<string> {
  const { seed, moves } = await winnableDeal();
  const load = async (count: number): Promise<void> => {
    const record = { version: 1 as const, variant: VARIANT, seed, elapsedMs: 0 };
    await page.evaluate((saved) => game.load(saved), { ...record, moves: moves.slice(0, count) });
    await settle(700);
  };
  const expectMoves = async (count: number): Promise<void> => {
    const made = await page.evaluate(() => game.save().moves.length);
    if (made !== count) throw new Error(`${made} moves were made, not ${count}.`);
  };

  // Every other turn of the game is skipped, to keep the run short.
  const [times, stillTimes]: number[][] = [[], []];
  for (let first = 0; first < moves.length - 1; first += 2 * TURN) {
    const turn = moves.slice(first, Math.min(first + TURN, moves.length - 1));
    await load(first);
    times.push(
      ...(await slowed(page, () => repeat(turn.length, (at) => timeMove(page, turn[at])))),
    );
    await expectMoves(first + turn.length);
    stillTimes.push(...(await slowed(still, () => repeat(turn.length, () => timeClick(still)))));
  }
  const wins = await repeat(WINS, async () => {
    await load(moves.length - 1);
    const [time] = await slowed(page, async () => [await timeMove(page, moves.at(-1)!)]);
    await expectMoves(moves.length);
    return time;
  });

  const against = (share: number): string =>
    ratio(percentile(times, share), percentile(stillTimes, share));
  const further = requests.filter(
    (address) => ![SCRIPT, STILL_COPY].some((name) => address.endsWith(name)),
  );
  return [
    `input to next paint against the still copy, over ${times.length} moves:`,
    `  p95 ${against(0.95)}; median ${against(0.5)}`,
    `the winning move against the p95 of the others:`,
    `  median of ${WINS} ${ratio(percentile(wins, 0.5), percentile(times, 0.95))}; the first ${wins[0].toFixed(0)} ms`,
    `further requests in that game: ${further.length}`,
  ].join('\n');
}

/** A game played with the mouse, in turns with clicks on the still copy. */
export function inputToPaint(stage: Stage): Promise<string> {
  return stage.visit(
    (still) => stage.visit((page) => compare(page, still, stage.requests), { slowdown: 1 }),
    { slowdown: 1, script: STILL_COPY },
  );
}
