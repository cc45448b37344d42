import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'site'];

/** A folder outside the checkout, where nothing can lean on the checkout's node_modules. */
const workshop = mkdtempSync(join(tmpdir(), 'solitaire-game-'));
process.once('exit', () => rmSync(workshop, { recursive: true, force: true }));

/** What a command prints. If it fails, the error holds all of its output. */
export function run(cwd, command, ...args) {
  return new Promise((succeed, fail) => {
    execFile(command, args, { cwd }, (error, output) =>
      error ? fail(new Error(error.message + output)) : succeed(output),
    );
  });
}

function copySource(name) {
  const folder = join(workshop, name);
  cpSync('.', folder, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
  return folder;
}

/** The file that `npm pack` makes of the last build. The install from git checks the building. */
export async function packTarball() {
  const folder = copySource('packed');
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  const output = await run(folder, 'npm', 'pack', '--silent', '--ignore-scripts');
  return join(folder, output.trim().split('\n').at(-1));
}

/** The URL of a git repository that holds the working tree, unbuilt. */
export async function publishToGit() {
  const folder = copySource('repository');
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...identity, 'commit', '--no-gpg-sign', '-m', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

/** The code blocks in one section of docs/frameworks.md that are titled with a file name. */
function recipeFiles(heading) {
  const sections = readFileSync('docs/frameworks.md', 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(heading));
  return [...section.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```/gm)];
}

/** Copies an app from `apps`, adds the files of its recipe, and installs the package in it. */
export async function createApp(name, heading, source) {
  const folder = mkdtempSync(join(workshop, `${name}-`));
  cpSync(join('test/package/apps', name), folder, { recursive: true });
  for (const [, file, code] of recipeFiles(heading)) writeFileSync(join(folder, file), code);
  await run(
    folder,
    'npm',
    'install',
    '--include=dev',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    source,
  );
  return folder;
}
