import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BUILT_FILE = 'dist/solitaire-game.min.js';

/** The script of a release, which is built from git the first time. */
export function releasedScript(commit: string): string {
  const checkout = join(tmpdir(), `solitaire-game-${commit}`);
  const file = join(checkout, BUILT_FILE);
  if (!existsSync(file)) {
    console.log(`Building the release in ${checkout}, which is needed only once.`);
    mkdirSync(checkout, { recursive: true });
    const input = execSync(`git archive ${commit}`, { maxBuffer: Infinity });
    execSync('tar -x', { cwd: checkout, input });
    execSync('npm ci --ignore-scripts && npm run build:script', { cwd: checkout });
  }
  return readFileSync(file, 'utf8');
}
