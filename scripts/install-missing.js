// Runs before anything is installed, so it may import only Node's own modules.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies.');
  // No dependency needs its install script, and ours would only build a second time.
  execSync('npm install --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
