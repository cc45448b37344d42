// Stand-ins for the game, which show what the machine and the browser charge before it does anything.

import { timeStartUp } from './loading.js';
import { percentile, repeat, settle, type Stage } from './stage.js';

const STAND_IN = 'stand-in.js';

/** Both are statements, with the element as `this` and its shadow root as `root`. */
interface StandIn {
  draw: string;
  /** Answers a click. `count` is the number of clicks so far. */
  answer: string;
}

function scriptOf({ draw, answer }: StandIn): string {
  return `customElements.define('solitaire-game', class extends HTMLElement {
    connectedCallback() {
      const root = this.attachShadow({ mode: 'open' });
      let count = 0;
      ${draw}
      addEventListener('pointerup', () => { count++; ${answer} });
    }
  });`;
}

async function measure(stage: Stage, standIn: StandIn): Promise<string> {
  stage.scripts.set(STAND_IN, scriptOf(standIn));
  const starts = await timeStartUp(stage, STAND_IN);
  const delays = await stage.visit(
    async (page) => {
      await page.addScriptTag({ url: `/${STAND_IN}`, type: 'module' });
      await settle(1000);
      const times = await page.evaluateHandle(() => {
        const measured: number[] = [];
        addEventListener('pointerup', async ({ timeStamp }) => {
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

/** One line of text, which changes when clicked. */
export function oneLine(stage: Stage): Promise<string> {
  return measure(stage, {
    draw: `this.style.display = 'block';
      root.innerHTML = '<p style="font: 15px system-ui">0 moves</p>';`,
    answer: `this.animate({ opacity: [0, 1] }, 240);
      root.firstChild.textContent = count + ' moves';`,
  });
}

/** The game's own markup and styles after the deal. A click slides one card and counts a move. */
export async function stillBoard(stage: Stage): Promise<string> {
  const markup = await stage.visit((page) =>
    page.evaluate(() => {
      const root = game.shadowRoot!;
      const rules = root.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
      return `<style>${rules.map(({ cssText }) => cssText).join('')}</style>${root.innerHTML}`;
    }),
  );
  return measure(stage, {
    draw: `root.innerHTML = ${JSON.stringify(markup)};
      const [card, other] = root.querySelectorAll('.in-tableau:not(.covered).card');
      const places = [card.style.translate, other.style.translate];`,
    answer: `card.style.translate = places[count % 2];
      card.animate([{ translate: places[1 - (count % 2)], offset: 0 }], 240);
      root.querySelector('[part=move-count]').textContent = count + ' moves';`,
  });
}
