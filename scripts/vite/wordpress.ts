import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { CLASSIC_FILES, WORDPRESS_PLUGIN } from './files.ts';
import { readJson, readManifest } from './manifest.ts';
import { fileAroundScript } from './self-contained.ts';

const textOf = (path: string) => readFileSync(path, 'utf8');

/** The block's description, with an attribute for each of the element's. */
function describeBlock(): string {
  const block = readJson('src/wordpress/block.json');
  const attributes = readManifest().attributes.map(({ name, description, default: unset }) => [
    name,
    { type: unset === 'false' ? 'boolean' : 'string', description },
  ]);
  block.attributes = { ...Object.fromEntries(attributes), ...block.attributes };
  return JSON.stringify(block, null, 2);
}

function zipPlugin(editorScript: string): Uint8Array {
  const { version } = readJson('package.json');
  const files = {
    'solitaire-game.php': textOf('src/wordpress/solitaire-game.php').replaceAll(
      '%VERSION%',
      version,
    ),
    'block.json': describeBlock(),
    'editor.js': editorScript,
    LICENSE: textOf('LICENSE'),
    ...Object.fromEntries(CLASSIC_FILES.map((file) => [file, textOf(`dist/${file}`)])),
  };
  const entries = Object.entries(files).map(([path, text]) => [
    `solitaire-game/${path}`,
    strToU8(text),
  ]);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}

/** The plugin as WordPress installs it. The classic scripts must have been built first. */
export const wordPressBuild = fileAroundScript(
  'src/wordpress/editor.ts',
  WORDPRESS_PLUGIN,
  zipPlugin,
);
