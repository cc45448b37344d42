import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RELEASED_COMMIT = '33fda7c';
const BUILT_FILE = 'dist/solitaire-game.min.js';

/** The released script: from the built checkout that `RELEASED` names, or else built from git. */
export function releasedScript(): string {
  const given = process.env.RELEASED;
  const checkout = given ?? join(tmpdir(), `solitaire-game-${RELEASED_COMMIT}`);
  const file = join(checkout, BUILT_FILE);
  if (!existsSync(file)) {
    if (given) throw new Error(`RELEASED must name a built checkout, but there is no ${file}.`);
    console.log(`Building the release in ${checkout}, which is needed only once.`);
    mkdirSync(checkout, { recursive: true });
    execSync('tar -x', { cwd: checkout, input: archive() });
    execSync('npm ci --ignore-scripts && npm run build:script', { cwd: checkout });
  }
  return readFileSync(file, 'utf8');
}

function archive(): Buffer {
  return execSync(`git archive ${RELEASED_COMMIT}`, { maxBuffer: Infinity });
}
