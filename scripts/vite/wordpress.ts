import { readdirSync, readFileSync } from 'node:fs';
import { NATURAL_HEIGHT } from '../../src/view/board/space.ts';
import { lazyFiles, LOADER_FILE, WORDPRESS_PLUGIN } from './files.ts';
import { readJson, readManifest } from './manifest.ts';
import { fileAroundScript } from './self-contained.ts';
import { zipOf } from './zip.ts';

const SOURCE = 'src/wordpress';

const textOf = (path: string) => readFileSync(path, 'utf8');

/** The block's description, with an attribute for each of the element's, and each custom property. */
function describeBlock(): string {
  const block = readJson(`${SOURCE}/block.json`);
  const { attributes, cssProperties } = readManifest();
  const options = attributes.map(({ name, description, default: unset }) => [
    name,
    { type: unset === 'false' ? 'boolean' : 'string', description },
  ]);
  const looks = cssProperties.map(({ name, description }) => [
    name.replace('--solitaire-', ''),
    { type: 'string', description, property: name },
  ]);
  block.attributes = { ...Object.fromEntries([...options, ...looks]), ...block.attributes };
  return JSON.stringify(block, null, 2);
}

function zipPlugin(editorScript: string): Uint8Array {
  const { version } = readJson('package.json');
  const php = readdirSync(SOURCE)
    .filter((file) => file.endsWith('.php'))
    .map((file) => [
      file,
      textOf(`${SOURCE}/${file}`)
        .replaceAll('%VERSION%', version)
        .replace('%NATURAL_HEIGHT%', NATURAL_HEIGHT),
    ]);
  // Caching plugins minify any script again unless its name ends in .min.js.
  const scripts = lazyFiles().map((file) => [
    file === LOADER_FILE ? file.replace(/js$/, 'min.js') : file,
    textOf(`dist/${file}`),
  ]);
  const files = [
    ...php,
    ...scripts,
    ['block.json', describeBlock()],
    ['editor.min.js', editorScript],
    ['LICENSE', textOf('LICENSE')],
  ];
  return zipOf(files.map(([path, text]) => [`solitaire-game/${path}`, text]));
}

/** The plugin as WordPress installs it. The lazy build must have been made first. */
export const wordPressBuild = fileAroundScript(`${SOURCE}/editor.ts`, WORDPRESS_PLUGIN, zipPlugin);
