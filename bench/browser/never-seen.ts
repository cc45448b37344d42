import { cpuTimes, VISITS, type Visit } from './cpu-time.js';
import { ratio, SCRIPT, SECOND_RELEASE, type Stage } from './stage.js';

/** Long enough for the second release to finish dealing. */
const WATCH_MS = 2000;
const EMPTY = 'empty.js';

/** A page whose game is far below. */
function visitWith(script: string): Visit {
  return {
    script,
    prepare: (page) =>
      page.evaluate(() => void (document.querySelector('p')!.style.height = '500vh')),
  };
}

/** What an empty script costs is taken off both. */
export async function neverSeen(stage: Stage): Promise<string> {
  stage.scripts.set(EMPTY, ';');
  const visits = [EMPTY, SCRIPT, SECOND_RELEASE].map(visitWith);
  const [bare, now, released] = await cpuTimes(stage, visits, WATCH_MS);
  return `${ratio(now - bare, released - bare)}, median of ${VISITS}`;
}
