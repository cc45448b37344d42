import { cpuTimes, VISITS, type Visit } from './cpu-time.js';
import { ratio, SCRIPT, type Stage } from './stage.js';

const WATCH_MS = 1500;

/** A page with so many deals of FreeCell, which are all drawn at once. */
function visitWith(count: number, attributes = ''): Visit {
  const tagOf = (seed: number): string =>
    `<solitaire-game variant="freecell" loading="eager" seed="${seed}" ${attributes}></solitaire-game>`;
  const markup = Array.from({ length: count }, (_, index) => tagOf(index + 1)).join('');
  return {
    script: SCRIPT,
    prepare: (page) => page.evaluate((html) => void (document.body.innerHTML = html), markup),
  };
}

export async function diagrams(stage: Stage): Promise<string> {
  const visits = [visitWith(20, 'mode="diagram"'), visitWith(2)];
  const [twenty, two] = await cpuTimes(stage, visits, WATCH_MS);
  return `${ratio(twenty, two)}, median of ${VISITS}`;
}
